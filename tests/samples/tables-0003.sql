-- A database at schema 0003, which every later release must open. Never change it.
-- Ann's token is 64 a's, Bob's 64 b's, and that of Zed, who was removed, 64 c's.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE entries (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	body TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "entries" VALUES('sundaygames2',1,'ruled','{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"until":"first_broke","hands":20}}',1.79817979617759442331e+09);
INSERT INTO "entries" VALUES('sundaygames2',2,'seated','{"kind":"seated","seats":[{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79817979617759442331e+09);
INSERT INTO "entries" VALUES('sundaygames2',3,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null}],"host":2}',1.79817979617759442331e+09);
INSERT INTO "entries" VALUES('sundaygames2',4,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79817979617759442331e+09);
INSERT INTO "entries" VALUES('sundaygames2',5,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"Mémère","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null}],"host":2}',1.79817979620165419585e+09);
INSERT INTO "entries" VALUES('sundaygames2',6,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79817979620165419585e+09);
INSERT INTO "entries" VALUES('sundaygames2',7,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false}]}',1.79817979621001219751e+09);
INSERT INTO "entries" VALUES('sundaygames2',8,'started','{"kind":"started","dealer":0}',1.79817979621001219751e+09);
INSERT INTO "entries" VALUES('sundaygames2',9,'dealt','{"kind":"dealt","deck":"Td 6d Js 5c Kd 6c 7s 9s 3d Kc 2d Th 9d Tc 5d Qh 5s 4d Ts 3c Ac Ad 7d Jd 4h 6s Kh Jh 4c 3h Qs 7c 4s 3s Ks Qd 2c Jc 2s 8h 5h 7h 8s As 2h 8c 9h 6h 9c Ah Qc 8d","reshuffle":"Kc Jh 4s Th 8h 3h Ts Qc Qh Ac Tc 5s Td 9h 8c Ad Qs As Kh 2d 5d 6s 5h Ks 8d 5c Ah 2s 6d 9d Jc 2c 9c 8s Jd 7d 3c 6h 9s 4c 3s 2h 4h 3d 7c 6c Js Kd Qd 7s 4d 7h","sitting_out":[]}',1.79817979621001219751e+09);
INSERT INTO "entries" VALUES('sundaygames2',10,'moved','{"kind":"moved","moves":["pass"],"member":4}',1.79817979621583604816e+09);
INSERT INTO "entries" VALUES('sundaygames2',11,'moved','{"kind":"moved","moves":["stay"],"member":2}',1.79817979622142410278e+09);
INSERT INTO "entries" VALUES('sundaygames2',12,'stopped','{"kind":"stopped"}',1.79817979622682070726e+09);
INSERT INTO "entries" VALUES('sundaygames2',13,'tallied','{"kind":"tallied","wins":{"Ann":1}}',1.79817979623813295367e+09);
INSERT INTO "entries" VALUES('sundaygames2',14,'cleared','{"kind":"cleared"}',1.79817979623813295367e+09);
INSERT INTO "entries" VALUES('sundaygames2',15,'ruled','{"kind":"ruled","game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":null}}',1.79817979623813295367e+09);
INSERT INTO "entries" VALUES('sundaygames2',16,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79817979623813295367e+09);
INSERT INTO "entries" VALUES('sundaygames2',17,'teams_named','{"kind":"teams_named","names":["Gators",""]}',1.7981797962448852062e+09);
INSERT INTO "entries" VALUES('sundaygames2',18,'said','{"kind":"said","name":"Mémère","text":"Allons!"}',1.79817979624850201605e+09);
INSERT INTO "entries" VALUES('sundaygames2',19,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null},{"id":4,"name":"Mémère","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":"f6913dfad769f95b36f4c7f4058cebee2266bab6a6a3334584dc254188e6f92d","claim":null}],"host":2}',1.79817979625157880778e+09);
INSERT INTO "entries" VALUES('sundaygames2',20,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Alcide","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]}',1.79817979625556087497e+09);
INSERT INTO "entries" VALUES('sundaygames2',21,'started','{"kind":"started","dealer":3}',1.79817979625556087497e+09);
INSERT INTO "entries" VALUES('sundaygames2',22,'dealt','{"kind":"dealt","deck":"Kh Ac 3c Kd 3d 2c 4c Qd 8d Qh 8s 2h 7h Js 9d Qs Th 7s 9c 7d As 5s 5h 9h 3s 5d Ah 4s 2s 4h 8c 6s Jh Jc Ks Td 4d 6h 8h Ts Kc 2d Tc 6c 3h Qc 6d 7c Jd 9s Ad 5c","reshuffle":null,"sitting_out":[]}',1.79817979625556087497e+09);
INSERT INTO "entries" VALUES('sundaygames2',23,'moved','{"kind":"moved","moves":["bid 7"],"member":2}',1.7981797962611281872e+09);
INSERT INTO "entries" VALUES('sundaygames2',24,'moved','{"kind":"moved","moves":["bid 8"],"member":4}',1.79817979626746225364e+09);
INSERT INTO "entries" VALUES('sundaygames2',25,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79817979627282261844e+09);
INSERT INTO "entries" VALUES('sundaygames2',26,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79817979627710461615e+09);
INSERT INTO "entries" VALUES('sundaygames2',27,'moved','{"kind":"moved","moves":["trump h"],"member":4}',1798179796.28239);
INSERT INTO "entries" VALUES('sundaygames2',28,'moved','{"kind":"moved","moves":["keep Ad","keep Jd"],"member":null}',1.7981797962875332832e+09);
INSERT INTO "entries" VALUES('sundaygames2',29,'moved','{"kind":"moved","moves":["Kc"],"member":4}',1.7981797962961173058e+09);
INSERT INTO "entries" VALUES('sundaygames2',30,'moved','{"kind":"moved","moves":["6c"],"member":null}',1.79817979630070710179e+09);
INSERT INTO "entries" VALUES('sundaygames2',31,'moved','{"kind":"moved","moves":["5h"],"member":null}',1.79817979630489540102e+09);
INSERT INTO "entries" VALUES('sundaygames2',32,'moved','{"kind":"moved","moves":["7h"],"member":2}',1.79817979631041193009e+09);
INSERT INTO "entries" VALUES('sundaygames2',33,'moved','{"kind":"moved","moves":["Kh"],"member":2}',1.79817979631524419784e+09);
INSERT INTO "entries" VALUES('sundaygames2',34,'moved','{"kind":"moved","moves":["8h"],"member":4}',1.79817979632029056541e+09);
INSERT INTO "entries" VALUES('sundaygames2',35,'moved','{"kind":"moved","moves":["3h"],"member":null}',1.79817979632455587392e+09);
INSERT INTO "entries" VALUES('sundaygames2',36,'moved','{"kind":"moved","moves":["2h"],"member":null}',1.79817979632827305794e+09);
INSERT INTO "entries" VALUES('sundaygames2',37,'moved','{"kind":"moved","moves":["Ah"],"member":2}',1.79817979633347058295e+09);
INSERT INTO "entries" VALUES('sundaygames2',38,'moved','{"kind":"moved","moves":["4h"],"member":4}',1.79817979633842825893e+09);
INSERT INTO "entries" VALUES('sundaygames2',39,'moved','{"kind":"moved","moves":["Jh"],"member":null}',1.79817979634307813642e+09);
INSERT INTO "entries" VALUES('sundaygames2',40,'moved','{"kind":"moved","moves":["9h"],"member":null}',1.79817979634709429739e+09);
INSERT INTO "entries" VALUES('sundaygames2',41,'moved','{"kind":"moved","moves":["4d"],"member":2}',1.79817979635225987438e+09);
INSERT INTO "entries" VALUES('sundaygames2',42,'moved','{"kind":"moved","moves":["2d"],"member":4}',1.79817979635697031016e+09);
INSERT INTO "entries" VALUES('sundaygames2',43,'moved','{"kind":"moved","moves":["6d"],"member":null}',1.79817979636075186726e+09);
INSERT INTO "entries" VALUES('sundaygames2',44,'moved','{"kind":"moved","moves":["Jd"],"member":null}',1.79817979636407494544e+09);
INSERT INTO "entries" VALUES('sundaygames2',45,'moved','{"kind":"moved","moves":["Qh"],"member":null}',1.79817979636781024935e+09);
INSERT INTO "entries" VALUES('sundaygames2',46,'moved','{"kind":"moved","moves":["5d"],"member":2}',1.79817979637604951855e+09);
INSERT INTO "entries" VALUES('sundaygames2',47,'moved','{"kind":"moved","moves":["Th"],"member":4}',1.79817979638207197192e+09);
INSERT INTO "entries" VALUES('sundaygames2',48,'moved','{"kind":"moved","moves":["Tc"],"member":null}',1.79817979638675498957e+09);
INSERT INTO "entries" VALUES('sundaygames2',49,'moved','{"kind":"moved","moves":["Ad"],"member":null}',1.7981797963910508155e+09);
INSERT INTO "entries" VALUES('sundaygames2',50,'moved','{"kind":"moved","moves":["6h"],"member":2}',1.79817979639974880219e+09);
INSERT INTO "entries" VALUES('sundaygames2',51,'moved','{"kind":"moved","moves":["Ts"],"member":4}',1.79817979640521836276e+09);
INSERT INTO "entries" VALUES('sundaygames2',52,'moved','{"kind":"moved","moves":["Qc"],"member":null}',1.7981797964096021652e+09);
INSERT INTO "entries" VALUES('sundaygames2',53,'dealt','{"kind":"dealt","deck":"Qc Tc Kd 6h 9c 5d 8d 2d 5c Qd 8h Th As Jd 2c 3s 3h 6c Ac 7d 3c 5s 7c 4c Ks 2h 2s Ts 9s 8s Ad 3d Qh Js 6d 7s 9h 4s 5h 6s 8c Ah 7h Td Kc Qs 4h 4d Kh Jh Jc 9d","reshuffle":null,"sitting_out":[]}',1.798179796418485403e+09);
INSERT INTO "entries" VALUES('sundaygames2',54,'moved','{"kind":"moved","moves":["bid 12"],"member":4}',1.79817979642546558376e+09);
INSERT INTO "entries" VALUES('sundaygames2',55,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79817979642938494686e+09);
INSERT INTO "entries" VALUES('sundaygames2',56,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79817979643247365952e+09);
INSERT INTO "entries" VALUES('sundaygames2',57,'moved','{"kind":"moved","moves":["bid 13"],"member":2}',1.79817979643708705903e+09);
INSERT INTO "entries" VALUES('sundaygames2',58,'moved','{"kind":"moved","moves":["trump d"],"member":2}',1.79817979644187545774e+09);
INSERT INTO "entries" VALUES('sundaygames2',59,'moved','{"kind":"moved","moves":["keep Jc","keep 4h"],"member":2}',1.7981797964475352764e+09);
INSERT INTO "entries" VALUES('sundaygames2',60,'moved','{"kind":"moved","moves":["Jc"],"member":2}',1.79817979645313668246e+09);
INSERT INTO "entries" VALUES('sundaygames2',61,'moved','{"kind":"moved","moves":["Jd"],"member":4}',1.79817979645935034746e+09);
INSERT INTO "entries" VALUES('sundaygames2',62,'moved','{"kind":"moved","moves":["8c"],"member":null}',1.79817979646322798729e+09);
INSERT INTO "entries" VALUES('sundaygames2',63,'moved','{"kind":"moved","moves":["Qs"],"member":null}',1.79817979646710228922e+09);
INSERT INTO "entries" VALUES('sundaygames2',64,'moved','{"kind":"moved","moves":["Kd"],"member":4}',1.7981797964716370106e+09);
INSERT INTO "entries" VALUES('sundaygames2',65,'moved','{"kind":"moved","moves":["Td"],"member":null}',1.7981797964754362107e+09);
INSERT INTO "entries" VALUES('sundaygames2',66,'moved','{"kind":"moved","moves":["2d"],"member":null}',1.79817979647893023487e+09);
INSERT INTO "entries" VALUES('sundaygames2',67,'took_back','{"kind":"took_back","steps":3}',1.79817979648612523077e+09);
INSERT INTO "entries" VALUES('sundaygames2',68,'said','{"kind":"said","name":"","text":"Mémère took back a move."}',1.79817979648612523077e+09);
INSERT INTO "entries" VALUES('sundaygames2',69,'hints_allowed','{"kind":"hints_allowed","on":true}',1.79819267739938688276e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',1,'ruled','{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"until":"first_broke","hands":20}}',1.79821945337378764147e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',2,'seated','{"kind":"seated","seats":[{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821945337378764147e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',3,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":2,"lost":null,"inherits":null,"distinct":false}],"host":2}',1.79821945337378764147e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',4,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821945337378764147e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',5,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":4,"lost":null,"inherits":null,"distinct":false},{"id":4,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null,"queued":0,"seen":4,"lost":null,"inherits":null,"distinct":false}],"host":2}',1.79821945346106433875e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',6,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821945346106433875e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',7,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false}]}',1.79821945348118257526e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',8,'started','{"kind":"started","dealer":0}',1.79821945348118257526e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',9,'dealt','{"kind":"dealt","deck":"9d 6d 4s 2d 8d Qs As Js 7h 5s Tc 4h 9h 3c 6h 8s 7s Kd Kh Jh 5c Jd Ac Jc 3s Kc 9s 3d 9c 6c Ah Qc 6s 7c 2c Ad Ks 2s 8c Th Qd Ts 4c 8h 2h 3h Td 4d 7d Qh 5h 5d","reshuffle":"7c Kh 5c 4d 6d 6h 5s 6c 3d Js Th Jh Qh 8h 9c 5d 4s 5h Kd Qd As 7d 8d 7s 2s Jd 7h 8s 9s 2c 3h Ts Ah 9d Jc 8c Qs Ad Qc Ks 2h 3s 9h Td 4h Tc Kc 4c 3c 6s Ac 2d","sitting_out":[]}',1.79821945348118257526e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',10,'moved','{"kind":"moved","moves":["stay"],"member":4}',1.79821945351881098745e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',11,'took_back','{"kind":"took_back","steps":1}',1.79821945354689097405e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',12,'announced','{"kind":"announced","code":"took_back","names":["Bob"]}',1.79821945354689097405e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',13,'moved','{"kind":"moved","moves":["pass"],"member":4}',1.79821945356578397753e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',14,'moved','{"kind":"moved","moves":["stay"],"member":2}',1.79821945358510494237e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',15,'stopped','{"kind":"stopped"}',1.79821945359736180304e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',16,'tallied','{"kind":"tallied","wins":{"Ann":1}}',1.79821945362944388387e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',17,'cleared','{"kind":"cleared"}',1.79821945362944388387e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',18,'ruled','{"kind":"ruled","game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":null}}',1.79821945362944388387e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',19,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821945362944388387e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',20,'teams_named','{"kind":"teams_named","names":["Gators",""]}',1.79821945365411329275e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',21,'said','{"kind":"said","name":"Ann","text":"Allons!"}',1.79821945367194104201e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',22,'hints_allowed','{"kind":"hints_allowed","on":true}',1.79821945368064904213e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',23,'announced','{"kind":"announced","code":"hints_on","names":["Ann"]}',1.79821945368064904213e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',24,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":23,"lost":null,"inherits":null,"distinct":false},{"id":4,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null,"queued":0,"seen":23,"lost":null,"inherits":null,"distinct":false},{"id":23,"name":"Zed","key":"52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a","link":null,"claim":null,"queued":0,"seen":23,"lost":null,"inherits":null,"distinct":false}],"host":2}',1.79821945370930027967e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',25,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":23,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821945370930027967e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',26,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821945372562146192e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',27,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":23,"lost":null,"inherits":null,"distinct":false},{"id":4,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null,"queued":0,"seen":23,"lost":null,"inherits":null,"distinct":false}],"host":2}',1.79821945372562146192e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',28,'guarded','{"kind":"guarded","closed":false,"barred":["52b6419d27bd7f547cee3b92f8c17a908b8a49601ecbec161e5030de1dfe9e0a"]}',1.79821945372562146192e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',29,'announced','{"kind":"announced","code":"removed","names":["Ann","Zed"]}',1.79821945372562146192e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',30,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Alcide","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79821945374161124226e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',31,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Alcide","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]}',1.79821945375786352164e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',32,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":4,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Alcide","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]}',1.79821945376868200304e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',33,'started','{"kind":"started","dealer":2}',1.79821945376868200304e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',34,'dealt','{"kind":"dealt","deck":"As 6c 2c Jh Qh Qs 7c 5h 8s 5c Tc Kc Qd 3c Ad 3s 8c 3d 9c 2d Kd Jd 5s 2h 6s 7s Js 9d Ah Td Ks Th Ts 9h Kh 8d 8h 4d 3h 6d 4s 7h 7d 6h 2s Jc 9s Qc 4c 5d 4h Ac","reshuffle":null,"sitting_out":[]}',1.79821945376868200304e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',35,'moved','{"kind":"moved","moves":["bid 7"],"member":null}',1.79821945404407119743e+09);
INSERT INTO "entries" VALUES('k7tkwfhh35mg',36,'announced','{"kind":"announced","code":"new_link","names":["Ann"]}',1.79821945405419254303e+09);
CREATE TABLE members (
	"key" VARCHAR(64) NOT NULL, 
	code VARCHAR(32) NOT NULL, 
	PRIMARY KEY ("key", code), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','sundaygames2');
INSERT INTO "members" VALUES('a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4','sundaygames2');
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','k7tkwfhh35mg');
INSERT INTO "members" VALUES('a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4','k7tkwfhh35mg');
CREATE TABLE old_codes (
	old VARCHAR(32) NOT NULL, 
	code VARCHAR(32) NOT NULL, 
	PRIMARY KEY (old), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "old_codes" VALUES('93vcbmgz6gsc','k7tkwfhh35mg');
CREATE TABLE pad_entries (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES pads (code)
);
INSERT INTO "pad_entries" VALUES('padsunday234',1,'{"kind":"set_up","game":"bourre","rules":{"players":3,"hand_size":5,"chips":200,"ante":5,"trump_card":"dealer","dealer_plays_ace":false,"need_trump":true,"widow":true,"widow_price":5,"stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":false,"must_beat":false,"cinch":"none","penalty":25,"pot_limit":null,"ante_waivers":false,"until":"last_standing","hands":null},"players":["Ann","Mémère","T-Boy"],"teams":["",""]}',1.79819267740525507923e+09);
INSERT INTO "pad_entries" VALUES('padsunday234',2,'{"kind":"held","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null}',1.79819267740525507923e+09);
INSERT INTO "pad_entries" VALUES('padsunday234',3,'{"kind":"written","hand":1,"result":{"game":"bourre","tricks":[5,null,null],"sat_out":[],"widow":null}}',1.79819267740525507923e+09);
INSERT INTO "pad_entries" VALUES('padsunday234',4,'{"kind":"written","hand":2,"result":{"game":"bourre","tricks":[3,2,0],"sat_out":[],"widow":1}}',1.79819267740525507923e+09);
INSERT INTO "pad_entries" VALUES('padsunday234',5,'{"kind":"struck","hand":1}',1.79819267740525507923e+09);
INSERT INTO "pad_entries" VALUES('padsunday234',6,'{"kind":"written","hand":2,"result":{"game":"bourre","tricks":[null,1,4],"sat_out":[0],"widow":null}}',1.79819267740525507923e+09);
INSERT INTO "pad_entries" VALUES('padsunday234',7,'{"kind":"stopped","stopped":true}',1.79819267740525507923e+09);
INSERT INTO "pad_entries" VALUES('padsunday234',8,'{"kind":"valued","chip":"0.05"}',1.79819267740525507923e+09);
INSERT INTO "pad_entries" VALUES('padsunday567',1,'{"kind":"set_up","game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":null},"players":[],"teams":["Gators","Them"]}',1.79819267740972185132e+09);
INSERT INTO "pad_entries" VALUES('padsunday567',2,'{"kind":"held","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null}',1.79819267740972185132e+09);
INSERT INTO "pad_entries" VALUES('padsunday567',3,'{"kind":"written","hand":1,"result":{"game":"pedro","bidder":1,"bid":8,"taken":6}}',1.79819267740972185132e+09);
CREATE TABLE pads (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	used_at DOUBLE NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	stage VARCHAR(16) NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "pads" VALUES('padsunday234',8,1.79819267740525507923e+09,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','over','{"title":"Family Bourré score pad","names":["Ann","Mémère","T-Boy"],"hand":3}');
INSERT INTO "pads" VALUES('padsunday567',3,1.79819267740972185132e+09,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','playing','{"title":"Pedro score pad","names":["Gators","Them"],"hand":2}');
CREATE TABLE tables (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	used_at DOUBLE NOT NULL, 
	stage VARCHAR(16) NOT NULL, 
	summary TEXT NOT NULL, keeper VARCHAR(32) DEFAULT '' NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('sundaygames2',69,1.79819267739938688276e+09,'playing','{"title":"Pedro","names":["Ann","Mémère","Alcide","Cléoma"],"hand":2}','');
INSERT INTO "tables" VALUES('k7tkwfhh35mg',36,1.79821945405419254303e+09,'playing','{"title":"Pedro","names":["Ann","Bob","Alcide","Cléoma"],"hand":1}','');
CREATE INDEX ix_members_code ON members (code);
CREATE INDEX ix_pads_key ON pads ("key");
CREATE INDEX ix_old_codes_code ON old_codes (code);
COMMIT;
