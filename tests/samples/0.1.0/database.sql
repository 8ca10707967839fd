-- Written by 0.1.0, and every later release must open it. Never change it.
-- Ann's token is 64 a's. shown.json has what 0.1.0 showed her.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE entries (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	body TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',1,'ruled','{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":200,"ante":5,"trump_card":"dealer","dealer_plays_ace":false,"need_trump":true,"widow":true,"widow_price":5,"stay_fee":1,"draw_at_once":false,"max_draw":null,"must_trump":false,"must_beat":false,"cinch":"none","penalty":25,"pot_limit":null,"ante_waivers":false,"until":"last_standing","hands":20}}',1.79821474318616890907e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',2,'seated','{"kind":"seated","seats":[{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474318616890907e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',3,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null}],"host":2}',1.79821474318616890907e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',4,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474318616890907e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',5,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null}],"host":2}',1.79821474321682882313e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',6,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474321682882313e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',7,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null},{"id":6,"name":"Cy","key":"52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a","link":null,"claim":null}],"host":2}',1.79821474322705626485e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',8,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":6,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474322705626485e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',9,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":6,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Alcide","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474323236417773e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',10,'hints_allowed','{"kind":"hints_allowed","on":true}',1.79821474323651480679e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',11,'said','{"kind":"said","name":"","text":"Ann turned hints on for everyone."}',1.79821474323651480679e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',12,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":6,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Alcide","sitting_out":false}]}',1.7982147432415027618e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',13,'started','{"kind":"started","dealer":2}',1.7982147432415027618e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',14,'dealt','{"kind":"dealt","deck":"6s Ac 2c Th 2d Qh 6c Qd Kd Js 3h 5h 2h 6d Ks Kc 3d 9d 8d As 8s 7d 7h Jc 5s Qc Ah 9s Td Jh 4h Qs 2s Jd 4c 8c Tc 6h 3s 7c Kh 7s 3c Ts 5d 9h Ad 4s 5c 9c 4d 8h","reshuffle":"9s 4d Ts 4h 3h Td 9c Th 9h Qh Jh 2s Ah 3s Js Ac 7h 3c Ks 8d 3d 6s 4s 8h 5h Kh As Jd 8s 4c 7s 6d 6h Kd 2h 5s 2c Ad 7d Jc 2d Qc Tc 5c Kc 5d Qd 6c 8c Qs 7c 9d","sitting_out":[]}',1.7982147432415027618e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',15,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474324799108505e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',16,'said','{"kind":"said","name":"Bob","text":"Ça c''est bon, <b>cher</b>!"}',1.79821474325222301483e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',17,'moved','{"kind":"moved","moves":["stay"],"member":2}',1.7982147432576320172e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',18,'moved','{"kind":"moved","moves":["stay"],"member":4}',1.79821474326376318933e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',19,'moved','{"kind":"moved","moves":["stay"],"member":6}',1.79821474326936364173e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',20,'moved','{"kind":"moved","moves":["draw Js"],"member":2}',1.79821474327481698992e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',21,'moved','{"kind":"moved","moves":["draw"],"member":4}',1.79821474328066372872e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',22,'moved','{"kind":"moved","moves":["draw"],"member":6}',1.79821474328570675852e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',23,'moved','{"kind":"moved","moves":["9d"],"member":2}',1.79821474329094862934e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',24,'moved','{"kind":"moved","moves":["8d"],"member":4}',1.79821474329959344867e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',25,'moved','{"kind":"moved","moves":["Qd"],"member":6}',1.79821474330857014652e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',26,'moved','{"kind":"moved","moves":["5h"],"member":6}',1.79821474331451392177e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',27,'moved','{"kind":"moved","moves":["Qh"],"member":2}',1.79821474332421779628e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',28,'moved','{"kind":"moved","moves":["3h"],"member":4}',1.79821474332962441449e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',29,'moved','{"kind":"moved","moves":["Qc"],"member":2}',1798214743.33501);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',30,'moved','{"kind":"moved","moves":["2c"],"member":4}',1.79821474334017586708e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',31,'moved','{"kind":"moved","moves":["Kc"],"member":6}',1.79821474334555768967e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',32,'moved','{"kind":"moved","moves":["Th"],"member":6}',1.79821474335139441487e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',33,'moved','{"kind":"moved","moves":["Ac"],"member":2}',1.79821474335713720315e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',34,'moved','{"kind":"moved","moves":["Ks"],"member":4}',1.79821474336366391184e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',35,'moved','{"kind":"moved","moves":["6c"],"member":4}',1.79821474336915898325e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',36,'moved','{"kind":"moved","moves":["As"],"member":6}',1798214743.37432);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',37,'moved','{"kind":"moved","moves":["6d"],"member":2}',1.79821474338773298266e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',38,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null},{"id":6,"name":"Cy","key":"52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a","link":null,"claim":null},{"id":37,"name":"Di","key":"d91323a5298f3b9f814db29efaa271f24fbdccedfdd062491b8abc8e07b7fb69","link":null,"claim":null}],"host":2}',1.79821474339967203137e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',39,'said','{"kind":"said","name":"","text":"Di came to watch."}',1.79821474339967203137e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',40,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null},{"id":6,"name":"Cy","key":"52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a","link":null,"claim":null},{"id":37,"name":"Di","key":"d91323a5298f3b9f814db29efaa271f24fbdccedfdd062491b8abc8e07b7fb69","link":null,"claim":3}],"host":2}',1.79821474340676426889e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',41,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":6,"bot":null,"name":"","sitting_out":true},{"member":null,"bot":"regular","name":"Alcide","sitting_out":false}]}',1.79821474341417121894e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',42,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":6,"bot":null,"name":"","sitting_out":true},{"member":37,"bot":null,"name":"","sitting_out":false}]}',1.79821474342400765417e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',43,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null},{"id":6,"name":"Cy","key":"52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a","link":null,"claim":null},{"id":37,"name":"Di","key":"d91323a5298f3b9f814db29efaa271f24fbdccedfdd062491b8abc8e07b7fb69","link":null,"claim":null}],"host":2}',1.79821474342400765417e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',44,'said','{"kind":"said","name":"","text":"Di took Alcide''s seat."}',1.79821474342400765417e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',45,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":6,"bot":null,"name":"","sitting_out":false},{"member":37,"bot":null,"name":"","sitting_out":false}]}',1.79821474342400765417e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',46,'dealt','{"kind":"dealt","deck":"2d 4s 4h Ac 6s 8s Td 6c 9d 7d 4d 3c 8h Kd 6d 3h Qd 5s Ts 9h 3s Jd 5h 2s Qh 4c 7s 8c 7h Tc As 6h 3d 5d Js Kc 9c Kh Ks Jh Th Ah 9s Qs 2c 2h Qc Jc 5c 8d 7c Ad","reshuffle":"2s 7s Qs Ad Ts Qd Qc 6h Kd 2c 4s Tc 2h 5h 5d Jc Ac 4h Ah Kc 8d 6s 3d 5c Jd 8h 6c 9s Kh 3h 9h Qh 3c 4c 7c 8s Jh 8c 5s As 7h Td 6d 4d 9d Th 9c 3s 2d 7d Js Ks","sitting_out":[2]}',1.79821474342400765417e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',47,'moved','{"kind":"moved","moves":["stay"],"member":2}',1.7982147434339649677e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',48,'moved','{"kind":"moved","moves":["stay"],"member":4}',1.79821474344103050227e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',49,'moved','{"kind":"moved","moves":["stay"],"member":37}',1.79821474344802522665e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',50,'moved','{"kind":"moved","moves":["draw"],"member":2}',1.79821474345506405827e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',51,'moved','{"kind":"moved","moves":["draw 6c Kd 4s 6s"],"member":4}',1.79821474346190929415e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',52,'moved','{"kind":"moved","moves":["draw 6d"],"member":37}',1.79821474346986937518e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',53,'moved','{"kind":"moved","moves":["Td"],"member":2}',1.79821474348375439644e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',54,'moved','{"kind":"moved","moves":["Jd"],"member":4}',1.7982147434951844216e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',55,'moved','{"kind":"moved","moves":["9d"],"member":37}',1.79821474350365352636e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',56,'moved','{"kind":"moved","moves":["2s"],"member":4}',1.79821474351105308527e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',57,'moved','{"kind":"moved","moves":["8s"],"member":37}',1.79821474351852178576e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',58,'moved','{"kind":"moved","moves":["7d"],"member":2}',1.79821474352524209019e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',59,'moved','{"kind":"moved","moves":["8h"],"member":2}',1.79821474353207635876e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',60,'moved','{"kind":"moved","moves":["5h"],"member":4}',1.79821474353825783727e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',61,'moved','{"kind":"moved","moves":["4h"],"member":37}',1.79821474354418539996e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',62,'moved','{"kind":"moved","moves":["2d"],"member":2}',1.79821474354999732972e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',63,'moved','{"kind":"moved","moves":["4d"],"member":4}',1.79821474355542826654e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',64,'moved','{"kind":"moved","moves":["Qh"],"member":37}',1.79821474356097793577e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',65,'moved','{"kind":"moved","moves":["3s"],"member":4}',1798214743.56665);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',66,'moved','{"kind":"moved","moves":["3c"],"member":37}',1.7982147435722424984e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',67,'moved','{"kind":"moved","moves":["Ac"],"member":2}',1.79821474357805585861e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',68,'dealt','{"kind":"dealt","deck":"Tc Jd Ad 7c 3c Ac 3d Qd Kh Jc Kd Qs Js 2c Th 2d 4h 3s As 8c 7d 4d 6d 3h 8d Ts 7h Kc Qc 5d Ks Ah 6c 4s 4c 2h 9c Td 9h Jh 9s 8h 5s Qh 9d 6s 2s 8s 5h 5c 7s 6h","reshuffle":"2d Qd 8d 4s 2h 7h 8h 8s Th 6s 3d 3h 9h Ts 6d 7c 9c Ad 5s 2s 5c 9d Kh Jh 6h 3c 4c 2c 8c Ks 5h 4h Qs 3s As Js Tc 7s Qh Jd Ah Ac 6c 9s Qc Jc 4d 7d Kc Kd 5d Td","sitting_out":[]}',1.79821474358646082878e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',69,'moved','{"kind":"moved","moves":["stay"],"member":4}',1.79821474359355068205e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',70,'moved','{"kind":"moved","moves":["stay"],"member":6}',1.79821474360008049008e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',71,'moved','{"kind":"moved","moves":["pass"],"member":37}',1.79821474360666751866e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',72,'moved','{"kind":"moved","moves":["stay"],"member":2}',1.7982147436130783558e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',73,'moved','{"kind":"moved","moves":["draw 4h Kh Js"],"member":4}',1.79821474361967802049e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',74,'moved','{"kind":"moved","moves":["draw Jc Jd"],"member":6}',1.79821474362647819519e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',75,'moved','{"kind":"moved","moves":["draw"],"member":2}',1.79821474363331937785e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',76,'moved','{"kind":"moved","moves":["7h"],"member":4}',1.79821474363968062401e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',77,'said','{"kind":"said","name":"","text":"Ann nudged Cy."}',1.79821474364439463618e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',78,'said','{"kind":"said","name":"","text":"Ann did not agree to take back a move."}',1.79821474364962816238e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',79,'took_back','{"kind":"took_back","steps":1}',1.7982147436590974331e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',80,'said','{"kind":"said","name":"","text":"Bob took back a move."}',1.7982147436590974331e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',81,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":"expert","name":"","sitting_out":false},{"member":6,"bot":null,"name":"","sitting_out":false},{"member":37,"bot":null,"name":"","sitting_out":false}]}',1.79821474366724014283e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',82,'said','{"kind":"said","name":"","text":"A computer player is playing for Bob."}',1.79821474366724014283e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',83,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":6,"bot":null,"name":"","sitting_out":false},{"member":37,"bot":null,"name":"","sitting_out":false}]}',1.79821474367179369923e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',84,'said','{"kind":"said","name":"","text":"Bob is back."}',1.79821474367179369923e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',85,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"T-Boy","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null},{"id":6,"name":"Cy","key":"52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a","link":null,"claim":null},{"id":37,"name":"Di","key":"d91323a5298f3b9f814db29efaa271f24fbdccedfdd062491b8abc8e07b7fb69","link":null,"claim":null}],"host":2}',1.79821474367656469351e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',86,'tallied','{"kind":"tallied","wins":{}}',1.79821474367656469351e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',87,'said','{"kind":"said","name":"","text":"Bob is now called T-Boy."}',1.79821474367656469351e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',88,'moved','{"kind":"moved","moves":["Tc"],"member":4}',1.79821474368492507933e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',89,'moved','{"kind":"moved","moves":["Ac"],"member":6}',1.79821474369319748878e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',90,'moved','{"kind":"moved","moves":["8c"],"member":2}',1.79821474370131444931e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',91,'moved','{"kind":"moved","moves":["5d"],"member":6}',1.79821474370957660677e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',92,'moved','{"kind":"moved","moves":["2d"],"member":2}',1.79821474371650457378e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',93,'moved','{"kind":"moved","moves":["7h"],"member":4}',1.7982147437230970859e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',94,'moved','{"kind":"moved","moves":["Qc"],"member":6}',1.79821474372946953773e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',95,'moved','{"kind":"moved","moves":["7c"],"member":2}',1.79821474373637676244e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',96,'moved','{"kind":"moved","moves":["3c"],"member":4}',1.79821474374295115468e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',97,'moved','{"kind":"moved","moves":["3s"],"member":6}',1.79821474374943161009e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',98,'moved','{"kind":"moved","moves":["Qs"],"member":2}',1.79821474375634527201e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',99,'moved','{"kind":"moved","moves":["Ts"],"member":4}',1.79821474376369023324e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',100,'moved','{"kind":"moved","moves":["Qd"],"member":2}',1.79821474377128696442e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',101,'moved','{"kind":"moved","moves":["Kc"],"member":4}',1.79821474377827644351e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',102,'moved','{"kind":"moved","moves":["2c"],"member":6}',1.79821474378465819355e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',103,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":6,"bot":"expert","name":"","sitting_out":false},{"member":37,"bot":null,"name":"","sitting_out":false}]}',1.79821474379375123974e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',104,'said','{"kind":"said","name":"","text":"Ann asked a computer player to play for Cy."}',1.79821474379375123974e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',105,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"T-Boy","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null},{"id":6,"name":"Cy","key":"52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a","link":null,"claim":null},{"id":37,"name":"Di","key":"d91323a5298f3b9f814db29efaa271f24fbdccedfdd062491b8abc8e07b7fb69","link":null,"claim":null},{"id":104,"name":"Ed","key":"add5b41fc5a881fc87ef4640581ed5ff7fe5eab39640b3a3e6e8b90f0aa71730","link":null,"claim":null}],"host":2}',1.79821474380567431451e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',106,'said','{"kind":"said","name":"","text":"Ed came to watch."}',1.79821474380567431451e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',107,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":104,"bot":null,"name":"","sitting_out":false},{"member":37,"bot":null,"name":"","sitting_out":false}]}',1.79821474381129765515e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',108,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"T-Boy","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null},{"id":37,"name":"Di","key":"d91323a5298f3b9f814db29efaa271f24fbdccedfdd062491b8abc8e07b7fb69","link":null,"claim":null},{"id":104,"name":"Ed","key":"add5b41fc5a881fc87ef4640581ed5ff7fe5eab39640b3a3e6e8b90f0aa71730","link":null,"claim":null}],"host":2}',1.79821474381129765515e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',109,'said','{"kind":"said","name":"","text":"Cy''s seat was handed over to Ed."}',1.79821474381129765515e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',110,'hints_allowed','{"kind":"hints_allowed","on":false}',1.79821474381909108164e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',111,'said','{"kind":"said","name":"","text":"Ann turned hints off for everyone."}',1.79821474381909108164e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',112,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":104,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"expert","name":"Alcide","sitting_out":false}]}',1.79821474382384014129e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',113,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"T-Boy","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null},{"id":104,"name":"Ed","key":"add5b41fc5a881fc87ef4640581ed5ff7fe5eab39640b3a3e6e8b90f0aa71730","link":null,"claim":null}],"host":2}',1.79821474382384014129e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',114,'said','{"kind":"said","name":"","text":"Di left the table."}',1.79821474382384014129e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',115,'stopped','{"kind":"stopped"}',1.79821474383194446558e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',116,'tallied','{"kind":"tallied","wins":{"Ed":1}}',1.79821474383956217768e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',117,'cleared','{"kind":"cleared"}',1.79821474383956217768e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',118,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":104,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"expert","name":"Alcide","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474383956217768e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',119,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":104,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"expert","name":"Alcide","sitting_out":false}]}',1.79821474383956217768e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',120,'started','{"kind":"started","dealer":1}',1.79821474383956217768e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',121,'dealt','{"kind":"dealt","deck":"Th 7s 8s Ks 8d Tc 6s Qh 3h 4d 8h Js 9s 9c Jd 8c Kc 5c 7c 6d 2c 3s Jh 4c Qc Ad 6c Kd 5d 5s 3c Jc Qs 2d 9h Kh Ts Qd Ac 9d Ah 2s 4s 4h 3d 5h 2h 7h 6h Td 7d As","reshuffle":"4d Th Ah Kc 5s 5c 7s 9c 8d 3c 3s 8c Ad 7d 8s Qs 7c Js Kd 5h Jc 3h Qd As 2d 6d 9d Ac 2h Ks 9h 6s Kh 6c 2c 6h 7h 4h 2s Qh 8h 5d Jd 3d Td Qc 4s Jh 9s 4c Tc Ts","sitting_out":[]}',1.79821474383956217768e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',122,'moved','{"kind":"moved","moves":["stay"],"member":104}',1.79821474384765577318e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',123,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474385669589045e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',124,'moved','{"kind":"moved","moves":["stay"],"member":2}',1.79821474386466312409e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',125,'moved','{"kind":"moved","moves":["stay"],"member":4}',1.79821474387130546572e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',126,'moved','{"kind":"moved","moves":["draw"],"member":104}',1.79821474387711644177e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',127,'moved','{"kind":"moved","moves":["draw Jd 6s"],"member":2}',1.79821474388325357436e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',128,'moved','{"kind":"moved","moves":["draw 8c 6d Qh Js Ks"],"member":4}',1.79821474388949537276e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',129,'moved','{"kind":"moved","moves":["8d"],"member":104}',1.79821474389511704438e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',130,'moved','{"kind":"moved","moves":["Ad"],"member":2}',1.79821474390068578724e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',131,'moved','{"kind":"moved","moves":["5d"],"member":4}',1.79821474390629148479e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',132,'moved','{"kind":"moved","moves":["8h"],"member":2}',1.79821474391217732422e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',133,'moved','{"kind":"moved","moves":["Jc"],"member":4}',1.79821474391793870921e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',134,'moved','{"kind":"moved","moves":["Th"],"member":104}',1.79821474392370796203e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',135,'moved','{"kind":"moved","moves":["3h"],"member":104}',1.79821474393442058562e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',136,'moved','{"kind":"moved","moves":["6c"],"member":2}',1.79821474394256234164e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',137,'moved','{"kind":"moved","moves":["Kd"],"member":4}',1.79821474394968843458e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',138,'moved','{"kind":"moved","moves":["5s"],"member":4}',1.79821474395735812182e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',139,'moved','{"kind":"moved","moves":["9s"],"member":104}',1.79821474396487236018e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',140,'moved','{"kind":"moved","moves":["8s"],"member":2}',1.79821474397148132326e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',141,'moved','{"kind":"moved","moves":["Kc"],"member":104}',1.79821474397972750659e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',142,'moved','{"kind":"moved","moves":["7c"],"member":2}',1.79821474398695707328e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',143,'moved','{"kind":"moved","moves":["3c"],"member":4}',1.79821474399424314494e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',144,'dealt','{"kind":"dealt","deck":"6d Th 2d 4h Kd Ts 7s Qs 7h 9d 5h 4s 9h 2s 8c As 4c 5d 2h Ah Ac Kh 6c Ad 3h 8h 8d Qc 8s Tc Td 4d 7c Qd 5s 3c 3s 3d Js Jd 9s 6h Jh 2c 5c 9c Ks 6s 7d Kc Qh Jc","reshuffle":"9s 9d 9h 8c Tc Kh Jc 8h 5c 7h Ah Ad 3c 3h As Kd 5h 6d 2h Qd 4h 5s 2s Qh Jh 9c 6c 2d 3s Th Kc 4d 4c Js 5d 2c Ac 3d 8d 6h 4s 7c Td Ts Qc Ks Qs 8s Jd 7d 6s 7s","sitting_out":[]}',1.79821474400869250301e+09);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',145,'moved','{"kind":"moved","moves":["stay"],"member":null}',1798214744.01432);
INSERT INTO "entries" VALUES('ng2x2wwqcer3',146,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":"359eb4ec4dfadca62ce61b5000559cfaaaf5a70a26bc6d0d47fa43fd0c384ee1","claim":null},{"id":4,"name":"T-Boy","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null},{"id":104,"name":"Ed","key":"add5b41fc5a881fc87ef4640581ed5ff7fe5eab39640b3a3e6e8b90f0aa71730","link":null,"claim":null}],"host":2}',1.79821474402264285083e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',1,'ruled','{"kind":"ruled","game":"pedro","rules":{"min_bid":7,"forced_bid":7,"double_fourteen":true,"follow":"free","deuce":"holder","target":52,"hands":null}}',1.79821474403214693065e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',2,'seated','{"kind":"seated","seats":[{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474403214693065e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',3,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null}],"host":2}',1.79821474403214693065e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',4,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474403214693065e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',5,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null}],"host":2}',1.79821474405755591394e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',6,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474405755591394e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',7,'teams_named','{"kind":"teams_named","names":["","Gators"]}',1.79821474406715035442e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',8,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"expert","name":"Alcide","sitting_out":false},{"member":null,"bot":"expert","name":"Cléoma","sitting_out":false}]}',1798214744.07201);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',9,'started','{"kind":"started","dealer":2}',1798214744.07201);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',10,'dealt','{"kind":"dealt","deck":"Ac 6s 7d 7s Jh 2d 8c Tc 4h 6h 8h Kc Kd 2c 9s 5s 7c 6c 3d 3c 7h 4d Ts 9h 2h 9c 6d Td 2s 5h Jc 5d Th 4s 9d Qd 3s Ah Qc 3h Js Ad Ks 5c Kh 4c Jd Qs 8s As Qh 8d","reshuffle":null,"sitting_out":[]}',1798214744.07201);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',11,'moved','{"kind":"moved","moves":["bid 7"],"member":null}',1.79821474407754540447e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',12,'moved','{"kind":"moved","moves":["bid 14-28"],"member":2}',1.79821474408554530144e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',13,'moved','{"kind":"moved","moves":["pass"],"member":4}',1.79821474409121823305e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',14,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474409542608266e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',15,'moved','{"kind":"moved","moves":["trump h"],"member":2}',1.79821474410518145556e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',16,'moved','{"kind":"moved","moves":["keep As","keep Qs"],"member":null}',1.79821474411053466792e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',17,'moved','{"kind":"moved","moves":["5h"],"member":2}',1.79821474411878633493e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',18,'moved','{"kind":"moved","moves":["7h"],"member":4}',1.79821474412436628346e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',19,'moved','{"kind":"moved","moves":["Qh"],"member":null}',1.79821474412844944002e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',20,'moved','{"kind":"moved","moves":["Ah"],"member":null}',1.79821474413343930249e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',21,'moved','{"kind":"moved","moves":["3s"],"member":null}',1.79821474413799095156e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',22,'moved','{"kind":"moved","moves":["Ks"],"member":2}',1.79821474414290976518e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',23,'moved','{"kind":"moved","moves":["4c"],"member":4}',1.7982147441481566429e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',24,'moved','{"kind":"moved","moves":["Qs"],"member":null}',1.79821474415216350558e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',25,'moved','{"kind":"moved","moves":["Kh"],"member":2}',1.79821474415977668767e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',26,'moved','{"kind":"moved","moves":["5d"],"member":4}',1.79821474416475534435e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',27,'moved','{"kind":"moved","moves":["6h"],"member":null}',1.7982147441680488586e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',28,'moved','{"kind":"moved","moves":["2h"],"member":null}',1.79821474417126703259e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',29,'moved','{"kind":"moved","moves":["Ad"],"member":2}',1.79821474417722105979e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',30,'moved','{"kind":"moved","moves":["Jd"],"member":4}',1.79821474418236923213e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',31,'moved','{"kind":"moved","moves":["As"],"member":null}',1.79821474418631076816e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',32,'moved','{"kind":"moved","moves":["Js"],"member":null}',1.79821474419198012355e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',33,'moved','{"kind":"moved","moves":["5c"],"member":2}',1.79821474420372128489e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',34,'moved','{"kind":"moved","moves":["4h"],"member":4}',1.79821474421171236032e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',35,'moved','{"kind":"moved","moves":["8h"],"member":null}',1.79821474421918439863e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',36,'moved','{"kind":"moved","moves":["Qc"],"member":null}',1.79821474422529411314e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',37,'moved','{"kind":"moved","moves":["9h"],"member":null}',1.79821474422998499875e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',38,'moved','{"kind":"moved","moves":["3h"],"member":null}',1.79821474423382449145e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',39,'moved','{"kind":"moved","moves":["Jh"],"member":2}',1.79821474424041342736e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',40,'moved','{"kind":"moved","moves":["Th"],"member":4}',1.79821474424544739722e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',41,'dealt','{"kind":"dealt","deck":"8c 8s 3c 6d 2s Kd Js 5c Jc 6h Th Ah 9d 2h 5d 2c Qh 5s Ad 4c 6s 9s 5h 6c Ks Qc 4d Ac 8h Qs 3h 8d Qd 2d 4s 4h Ts 3s 9h 7h As Jh Kc Jd 9c Tc 3d 7s Td 7d 7c Kh","reshuffle":null,"sitting_out":[]}',1.79821474425126409529e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',42,'moved','{"kind":"moved","moves":["bid 8"],"member":2}',1.79821474426772212988e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',43,'moved','{"kind":"moved","moves":["bid 12"],"member":4}',1.79821474427512145036e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',44,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474428034734725e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',45,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474428668951991e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',46,'moved','{"kind":"moved","moves":["trump d"],"member":4}',1.7982147442973241806e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',47,'moved','{"kind":"moved","moves":["keep Kh"],"member":null}',1.79821474430391573906e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',48,'moved','{"kind":"moved","moves":["Jh"],"member":4}',1.79821474431061053278e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',49,'moved','{"kind":"moved","moves":["9c"],"member":null}',1.79821474431466078757e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',50,'moved','{"kind":"moved","moves":["Kh"],"member":null}',1.79821474431860065454e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',51,'moved','{"kind":"moved","moves":["4d"],"member":2}',1.79821474432468891143e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',52,'moved','{"kind":"moved","moves":["Ts"],"member":2}',1.79821474433068799968e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',53,'moved','{"kind":"moved","moves":["7h"],"member":4}',1.79821474433818554884e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',54,'moved','{"kind":"moved","moves":["8d"],"member":null}',1.79821474434261560442e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',55,'moved','{"kind":"moved","moves":["Td"],"member":null}',1.79821474434611606593e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',56,'moved','{"kind":"moved","moves":["2d"],"member":null}',1.79821474434982037549e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',57,'moved','{"kind":"moved","moves":["5d"],"member":2}',1.79821474435827755923e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',58,'moved','{"kind":"moved","moves":["Kd"],"member":4}',1.79821474436399865145e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',59,'moved','{"kind":"moved","moves":["Ad"],"member":null}',1.79821474436789321893e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',60,'moved','{"kind":"moved","moves":["Qd"],"member":null}',1.79821474437174224853e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',61,'moved','{"kind":"moved","moves":["3d"],"member":null}',1.79821474437605524068e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',62,'moved','{"kind":"moved","moves":["9d"],"member":2}',1.798214744386013031e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',63,'moved','{"kind":"moved","moves":["6d"],"member":4}',1.79821474439579653738e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',64,'moved','{"kind":"moved","moves":["Jd"],"member":null}',1.79821474440027260785e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',65,'moved','{"kind":"moved","moves":["7d"],"member":null}',1.79821474440532946587e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',66,'moved','{"kind":"moved","moves":["3s"],"member":2}',1.79821474441370415687e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',67,'moved','{"kind":"moved","moves":["As"],"member":4}',1.7982147444276807308e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',68,'moved','{"kind":"moved","moves":["Tc"],"member":null}',1.79821474443209815023e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',69,'moved','{"kind":"moved","moves":["5h"],"member":null}',1.79821474443506813052e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',70,'moved','{"kind":"moved","moves":["9h"],"member":2}',1.79821474444062519076e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',71,'moved','{"kind":"moved","moves":["Kc"],"member":4}',1.79821474444527912143e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',72,'dealt','{"kind":"dealt","deck":"7h 5d 2c 6d 2s Jd Ts Kh 3s 9h 5h 8d 6s Kc Qs 4h 5c Ad 4s Kd Tc Js 9d 7c As Th Ks 3d 7d 6h Td 9c Ac Qd Jh 8c 5s 3c 4c Jc 6c 8s 8h Ah 3h 9s 2h Qh 7s 2d 4d Qc","reshuffle":null,"sitting_out":[]}',1.79821474445063900944e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',73,'moved','{"kind":"moved","moves":["bid 9"],"member":4}',1.79821474445536375044e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',74,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474445843195919e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',75,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474446404027942e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',76,'moved','{"kind":"moved","moves":["bid 10"],"member":2}',1.79821474447272872925e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',77,'moved','{"kind":"moved","moves":["trump s"],"member":2}',1.79821474447741031649e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',78,'moved','{"kind":"moved","moves":["keep 2h","keep Qh","keep Qc"],"member":2}',1.79821474448259162898e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',79,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null},{"id":78,"name":"Cy","key":"52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a","link":null,"claim":null}],"host":2}',1.79821474449239397047e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',80,'said','{"kind":"said","name":"","text":"Cy came to watch."}',1.79821474449239397047e+09);
INSERT INTO "entries" VALUES('h6cm96j6gc6n',81,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null},{"id":78,"name":"Cy","key":"52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a","link":null,"claim":"next_game"}],"host":2}',1.79821474450018239021e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',1,'ruled','{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"until":"first_broke","hands":3}}',1.79821474451220393187e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',2,'seated','{"kind":"seated","seats":[{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474451220393187e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',3,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null}],"host":2}',1.79821474451220393187e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',4,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474451220393187e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',5,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"expert","name":"Alcide","sitting_out":false},{"member":null,"bot":"expert","name":"Cléoma","sitting_out":false},{"member":null,"bot":"expert","name":"Clovis","sitting_out":false},{"member":null,"bot":"expert","name":"Eula","sitting_out":false}]}',1.79821474452753305439e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',6,'started','{"kind":"started","dealer":0}',1.79821474452753305439e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',7,'dealt','{"kind":"dealt","deck":"5h Qh Kd Kc 9c Qc 3h 2d 7c Qd 2s 8h 9h 5d Jh 5s 7h 6s 6h 8d 4d 9d 6d 3d Ah 9s 8s 7d Th 2c Ks 4h Jd 6c Td Kh Ac 7s 3c 5c 4s As Ts Ad Jc Tc Js 4c 2h 8c 3s Qs","reshuffle":"3s Jh 8d Kd 3d 6d 9c 7h 9d Ks 5s 2s Ah 7d 5h 8s 7s 6c Jd Tc 6s As Qd 4h 7c Qh Ts 2c 5c Td 9s 4c 9h Js Kh Kc 6h 3h 8c Th Ad 8h 5d 4s 2h Jc Qs Qc 3c Ac 4d 2d","sitting_out":[]}',1.79821474452753305439e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',8,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79821474453180456158e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',9,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474453464651109e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',10,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474453758692736e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',11,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474454027414326e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',12,'moved','{"kind":"moved","moves":["stay"],"member":2}',1.79821474454467344289e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',13,'moved','{"kind":"moved","moves":["draw Qc 4d 5h"],"member":null}',1.79821474454802918436e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',14,'moved','{"kind":"moved","moves":["draw Qd Jh Ah"],"member":2}',1.7982147445569219589e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',15,'moved','{"kind":"moved","moves":["Th"],"member":null}',1.79821474456093525888e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',16,'moved','{"kind":"moved","moves":["4h"],"member":2}',1.79821474456917929649e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',17,'moved','{"kind":"moved","moves":["7d"],"member":null}',1.79821474457262659068e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',18,'moved','{"kind":"moved","moves":["8d"],"member":2}',1.79821474458074450492e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',19,'moved','{"kind":"moved","moves":["2c"],"member":2}',1.79821474458908677103e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',20,'moved','{"kind":"moved","moves":["2s"],"member":null}',1798214744.59315);
INSERT INTO "entries" VALUES('m3peyjted42d',21,'moved','{"kind":"moved","moves":["8s"],"member":null}',1.79821474459968066216e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',22,'moved','{"kind":"moved","moves":["Ks"],"member":2}',1.79821474460694050783e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',23,'moved','{"kind":"moved","moves":["9c"],"member":2}',1.79821474461473488812e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',24,'moved','{"kind":"moved","moves":["5s"],"member":null}',1.798214744619756937e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',25,'dealt','{"kind":"dealt","deck":"Ac Ah Jh Qd 6h 9c Js 5h Ks 3d Jc Ad Th 6d 6s 8h Kh 7d 4h Qc 2h 4d 6c 5s 3h 5d 8s Ts 4c 7s 9d Kc 7c Tc As 4s 3c 8d 2s 7h Qh 3s Td 2c 5c 8c 2d 9h Kd Qs Jd 9s","reshuffle":"3h Kd Qd 3s 6s Js Ac 4h Ah 6d Qh 3d 7h 2s 8s Qs 2h 9h 8c Jh Jc 5d Qc 6h 9s 7d 3c 7s 4c 5s 6c Ad Th 5c 5h Ts Td 2d 7c 2c 8h Ks Jd 8d Kh 9d 4d Tc As 9c Kc 4s","sitting_out":[]}',1.79821474462546420096e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',26,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474462922120101e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',27,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79821474463182759285e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',28,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474463412332538e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',29,'moved','{"kind":"moved","moves":["stay"],"member":2}',1.79821474464265799522e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',30,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474464865255354e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',31,'moved','{"kind":"moved","moves":["draw Kh Js"],"member":null}',1.79821474465183687206e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',32,'moved','{"kind":"moved","moves":["draw 6d 4h 5s Ks"],"member":2}',1.79821474465707015991e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',33,'moved','{"kind":"moved","moves":["Ad"],"member":null}',1.79821474466048145295e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',34,'moved','{"kind":"moved","moves":["9d"],"member":2}',1.79821474466883754732e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',35,'moved','{"kind":"moved","moves":["Ah"],"member":null}',1.79821474467219972613e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',36,'moved','{"kind":"moved","moves":["Qd"],"member":2}',1.79821474468078970915e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',37,'moved','{"kind":"moved","moves":["4c"],"member":2}',1.79821474468543791771e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',38,'moved','{"kind":"moved","moves":["4d"],"member":null}',1.79821474468849325182e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',39,'moved','{"kind":"moved","moves":["Ts"],"member":null}',1.79821474469131255147e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',40,'moved','{"kind":"moved","moves":["7s"],"member":2}',1.79821474469679594039e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',41,'moved','{"kind":"moved","moves":["8s"],"member":null}',1.79821474470012664798e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',42,'moved','{"kind":"moved","moves":["Kc"],"member":2}',1.79821474470746612553e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',43,'dealt','{"kind":"dealt","deck":"6h Td 7c 9s 4h 6d 4s Qs 8c Kh Ts 3c 3h Jc Qd 9d Ks 5h 5c 9c 4d Js 8s 8d 2h 4c 7h 7s Jh Kc 6c 3d Kd 5d Tc 3s 5s 7d Qh Th Ah Jd As 6s 8h Qc 9h 2s Ac Ad 2c 2d","reshuffle":"5s 3d 2d 2s 6h Qs 5c Ts 3c Ah 9s Kd Ks Ad Qc Js 8d Jc 6d 7h Ac 2h 6c Th 6s Qh 8s Jh Kc 7c 2c 9c 5h Qd Td As 8c 4c 8h 7d 3s Tc 9d 9h 7s Jd 4h 5d 3h 4d Kh 4s","sitting_out":[]}',1.79821474471193051337e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',44,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474471479845046e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',45,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79821474471730375285e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',46,'moved','{"kind":"moved","moves":["stay"],"member":2}',1.79821474472249293323e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',47,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.7982147447251415253e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',48,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79821474473193621632e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',49,'moved','{"kind":"moved","moves":["draw Td 4s Js Ks"],"member":null}',1.79821474473515605929e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',50,'moved','{"kind":"moved","moves":["draw 7c 3h 5h 8s Qs"],"member":2}',1.79821474473971581456e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',51,'moved','{"kind":"moved","moves":["draw 8d 9s"],"member":null}',1.79821474474325299257e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',52,'moved','{"kind":"moved","moves":["Jh"],"member":null}',1.79821474474612903599e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',53,'moved','{"kind":"moved","moves":["6c"],"member":2}',1.79821474475226569171e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',54,'moved','{"kind":"moved","moves":["8c"],"member":null}',1.79821474475988030434e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',55,'moved','{"kind":"moved","moves":["5s"],"member":null}',1.79821474476316523556e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',56,'moved','{"kind":"moved","moves":["7s"],"member":null}',1.79821474476581144334e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',57,'moved','{"kind":"moved","moves":["Tc"],"member":2}',1.79821474477473902697e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',58,'moved','{"kind":"moved","moves":["5d"],"member":2}',1.79821474478066611292e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',59,'moved','{"kind":"moved","moves":["5c"],"member":null}',1.79821474478415250781e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',60,'moved','{"kind":"moved","moves":["Kc"],"member":null}',1.79821474478678202625e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',61,'moved','{"kind":"moved","moves":["7h"],"member":null}',1.79821474478962373732e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',62,'moved','{"kind":"moved","moves":["Kd"],"member":2}',1.79821474479752063755e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',63,'moved','{"kind":"moved","moves":["Jc"],"member":null}',1.79821474480131936069e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',64,'moved','{"kind":"moved","moves":["3s"],"member":null}',1.79821474480447173124e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',65,'moved','{"kind":"moved","moves":["3c"],"member":null}',1.79821474480736613272e+09);
INSERT INTO "entries" VALUES('m3peyjted42d',66,'moved','{"kind":"moved","moves":["3d"],"member":2}',1.79821474481606531138e+09);
INSERT INTO "entries" VALUES('cgj6ep4mhw8s',1,'ruled','{"kind":"ruled","game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":null}}',1.79821474482688927649e+09);
INSERT INTO "entries" VALUES('cgj6ep4mhw8s',2,'seated','{"kind":"seated","seats":[{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474482688927649e+09);
INSERT INTO "entries" VALUES('cgj6ep4mhw8s',3,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null}],"host":2}',1.79821474482688927649e+09);
INSERT INTO "entries" VALUES('cgj6ep4mhw8s',4,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474482688927649e+09);
INSERT INTO "entries" VALUES('cgj6ep4mhw8s',5,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null}],"host":2}',1.79821474485583925246e+09);
INSERT INTO "entries" VALUES('cgj6ep4mhw8s',6,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821474485583925246e+09);
INSERT INTO "entries" VALUES('cgj6ep4mhw8s',7,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"beginner","name":"Alcide","sitting_out":false}]}',1.79821474486103916167e+09);
CREATE TABLE members (
	"key" VARCHAR(64) NOT NULL, 
	code VARCHAR(32) NOT NULL, 
	PRIMARY KEY ("key", code), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','ng2x2wwqcer3');
INSERT INTO "members" VALUES('a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4','ng2x2wwqcer3');
INSERT INTO "members" VALUES('add5b41fc5a881fc87ef4640581ed5ff7fe5eab39640b3a3e6e8b90f0aa71730','ng2x2wwqcer3');
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','h6cm96j6gc6n');
INSERT INTO "members" VALUES('a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4','h6cm96j6gc6n');
INSERT INTO "members" VALUES('52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a','h6cm96j6gc6n');
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','m3peyjted42d');
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','cgj6ep4mhw8s');
INSERT INTO "members" VALUES('a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4','cgj6ep4mhw8s');
CREATE TABLE pad_entries (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES pads (code)
);
INSERT INTO "pad_entries" VALUES('8dmz2krp4zrj',1,'{"kind":"set_up","game":"bourre","rules":{"players":3,"hand_size":5,"chips":200,"ante":5,"trump_card":"dealer","dealer_plays_ace":false,"need_trump":true,"widow":true,"widow_price":5,"stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":false,"must_beat":false,"cinch":"none","penalty":25,"pot_limit":null,"ante_waivers":false,"until":"last_standing","hands":null},"players":["Ann","Bob","Mémère"],"teams":["",""]}',1.79821474497279095655e+09);
INSERT INTO "pad_entries" VALUES('8dmz2krp4zrj',2,'{"kind":"held","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null}',1.79821474497279095655e+09);
INSERT INTO "pad_entries" VALUES('8dmz2krp4zrj',3,'{"kind":"written","hand":1,"result":{"game":"bourre","tricks":[3,2,0],"sat_out":[],"widow":null}}',1.79821474498963189119e+09);
INSERT INTO "pad_entries" VALUES('8dmz2krp4zrj',4,'{"kind":"written","hand":2,"result":{"game":"bourre","tricks":[null,null,null],"sat_out":[],"widow":null}}',1.79821474500308680537e+09);
INSERT INTO "pad_entries" VALUES('8dmz2krp4zrj',5,'{"kind":"written","hand":3,"result":{"game":"bourre","tricks":[1,null,4],"sat_out":[],"widow":2}}',1.79821474501468944544e+09);
INSERT INTO "pad_entries" VALUES('8dmz2krp4zrj',6,'{"kind":"set_up","game":"bourre","rules":{"players":4,"hand_size":5,"chips":200,"ante":5,"trump_card":"dealer","dealer_plays_ace":false,"need_trump":true,"widow":true,"widow_price":5,"stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":false,"must_beat":false,"cinch":"none","penalty":25,"pot_limit":null,"ante_waivers":false,"until":"last_standing","hands":null},"players":["Ann","Bob","Mémère","Di"],"teams":["",""]}',1.79821474502842712397e+09);
INSERT INTO "pad_entries" VALUES('8dmz2krp4zrj',7,'{"kind":"written","hand":4,"result":{"game":"bourre","tricks":[2,2,null,1],"sat_out":[2],"widow":null}}',1.79821474504024624821e+09);
INSERT INTO "pad_entries" VALUES('8dmz2krp4zrj',8,'{"kind":"written","hand":1,"result":{"game":"bourre","tricks":[2,3,0,null],"sat_out":[],"widow":null}}',1.7982147450517723561e+09);
INSERT INTO "pad_entries" VALUES('8dmz2krp4zrj',9,'{"kind":"struck","hand":2}',1.79821474506432700153e+09);
INSERT INTO "pad_entries" VALUES('8dmz2krp4zrj',10,'{"kind":"valued","chip":"0.05"}',1.79821474507676768309e+09);
INSERT INTO "pad_entries" VALUES('8dmz2krp4zrj',11,'{"kind":"stopped","stopped":true}',1.7982147450886046886e+09);
INSERT INTO "pad_entries" VALUES('jn4ghhkhjyzs',1,'{"kind":"set_up","game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":null},"players":[],"teams":["Us","Team 2"]}',1.79821474510589957235e+09);
INSERT INTO "pad_entries" VALUES('jn4ghhkhjyzs',2,'{"kind":"held","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null}',1.79821474510589957235e+09);
INSERT INTO "pad_entries" VALUES('jn4ghhkhjyzs',3,'{"kind":"written","hand":1,"result":{"game":"pedro","bidder":0,"bid":7,"taken":10}}',1.79821474511692047117e+09);
INSERT INTO "pad_entries" VALUES('jn4ghhkhjyzs',4,'{"kind":"written","hand":2,"result":{"game":"pedro","bidder":1,"bid":14,"taken":14}}',1.79821474513181352615e+09);
INSERT INTO "pad_entries" VALUES('jn4ghhkhjyzs',5,'{"kind":"written","hand":3,"result":{"game":"pedro","bidder":1,"bid":9,"taken":6}}',1.79821474514314222337e+09);
CREATE TABLE pads (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	used_at DOUBLE NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	stage VARCHAR(16) NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "pads" VALUES('8dmz2krp4zrj',11,1.7982147450886046886e+09,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','over','{"title":"Family Bourré score pad","names":["Ann","Bob","Mémère","Di"],"hand":4}');
INSERT INTO "pads" VALUES('jn4ghhkhjyzs',5,1.79821474514314222337e+09,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','playing','{"title":"Pedro score pad","names":["Us","Team 2"],"hand":4}');
CREATE TABLE tables (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	used_at DOUBLE NOT NULL, 
	stage VARCHAR(16) NOT NULL, 
	summary TEXT NOT NULL, keeper VARCHAR(32) DEFAULT '' NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('ng2x2wwqcer3',146,1.79821474402264285083e+09,'playing','{"title":"Family Bourré","names":["Ann","T-Boy","Ed","Alcide"],"hand":2}','');
INSERT INTO "tables" VALUES('h6cm96j6gc6n',81,1.79821474450018239021e+09,'playing','{"title":"Houma Pedro","names":["Ann","Bob","Alcide","Cléoma"],"hand":3}','');
INSERT INTO "tables" VALUES('m3peyjted42d',66,1.79821474481606531138e+09,'over','{"title":"Booray","names":["Ann","Alcide","Cléoma","Clovis","Eula"],"hand":3}','');
INSERT INTO "tables" VALUES('cgj6ep4mhw8s',7,1.79821474486103916167e+09,'lobby','{"title":"Pedro","names":["Ann","Bob","Alcide"],"hand":0}','');
CREATE INDEX ix_members_code ON members (code);
CREATE INDEX ix_pads_key ON pads ("key");
COMMIT;
