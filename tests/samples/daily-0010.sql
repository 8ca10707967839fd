-- A table for today's deal at schema 0010, which every later release must open. Never change it.
-- Ann's token is 64 of the letter a.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
CREATE TABLE book_games (
	code VARCHAR(32) NOT NULL, 
	pad VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	removed BOOLEAN NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, pad, number), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "book_games" VALUES('se4czbqnwpx2','',1,1.79891326439393067358e+09,0,'{"pad":"","number":1,"at":1798913264.3939307,"game":"bourre","title":"Daily Bourré","rules":"name=Daily+Bourr%C3%A9&preset=booray&pot_limit=15&hands=5&v=1","over":true,"put_away":false,"damaged":false,"retried":false,"daily":true,"hands":5,"sides":[{"name":"Ann","players":[{"person":"member 1","name":"Ann","member":1,"level":null,"portrait":""}],"score":113,"won":true},{"name":"Alcide","players":[{"person":"bot Alcide","name":"Alcide","member":null,"level":"regular","portrait":""}],"score":107,"won":false},{"name":"Cléoma","players":[{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular","portrait":""}],"score":97,"won":false},{"name":"Clovis","players":[{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular","portrait":""}],"score":96,"won":false},{"name":"Eula","players":[{"person":"bot Eula","name":"Eula","member":null,"level":"regular","portrait":""}],"score":87,"won":false}],"verdict":"Ann won!","counts":[[{"person":"bot Alcide","name":"Alcide","member":null,"level":"regular","portrait":""},{"pots":1}],[{"person":"bot Eula","name":"Eula","member":null,"level":"regular","portrait":""},{"bourres":1}],[{"person":"member 1","name":"Ann","member":1,"level":null,"portrait":""},{"pots":1}]],"peak":{"size":15,"player":{"person":"member 1","name":"Ann","member":1,"level":null,"portrait":""},"hand":4},"marks":[{"version":30,"at":1798913264.3939307,"members":[1],"peak":null},{"version":54,"at":1798913264.3939307,"members":[1],"peak":null},{"version":78,"at":1798913264.3939307,"members":[1],"peak":null},{"version":96,"at":1798913264.3939307,"members":[1],"peak":[1,15]},{"version":120,"at":1798913264.3939307,"members":[1],"peak":null}],"versions":[6,120]}');
INSERT INTO "book_games" VALUES('se4czbqnwpx2','',2,1.79891326439393067358e+09,0,'{"pad":"","number":2,"at":1798913264.3939307,"game":"bourre","title":"Daily Bourré","rules":"name=Daily+Bourr%C3%A9&preset=booray&pot_limit=15&hands=5&v=1","over":false,"put_away":false,"damaged":false,"retried":false,"daily":true,"hands":0,"sides":[{"name":"Ann","players":[{"person":"member 1","name":"Ann","member":1,"level":null,"portrait":""}],"score":99,"won":false},{"name":"Alcide","players":[{"person":"bot Alcide","name":"Alcide","member":null,"level":"regular","portrait":""}],"score":99,"won":false},{"name":"Cléoma","players":[{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular","portrait":""}],"score":99,"won":false},{"name":"Clovis","players":[{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular","portrait":""}],"score":99,"won":false},{"name":"Eula","players":[{"person":"bot Eula","name":"Eula","member":null,"level":"regular","portrait":""}],"score":99,"won":false}],"verdict":"","counts":[],"peak":null,"marks":[],"versions":[125,126]}');
CREATE TABLE books (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "books" VALUES('se4czbqnwpx2',126,'{"settled":{"version":121,"games":1,"settings":[{"kind":"peopled","members":[{"id":1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","claim":null,"queued":0,"up":false,"seen":1,"lost":null,"lost_in":0,"inherits":null,"distinct":true,"portrait":""}],"host":1},{"kind":"guarded","closed":true,"barred":[]},{"kind":"dated","date":"2027-01-02","score_before":null},{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":15,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":5},"name":"Daily Bourré"},{"kind":"seated","seats":[{"member":1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Alcide","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}],"known":{"1":{"person":"member 1","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","names":["Ann"],"portrait":""}}},"latest":{"version":126,"games":1,"settings":[{"kind":"peopled","members":[{"id":1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","claim":null,"queued":0,"up":false,"seen":1,"lost":null,"lost_in":0,"inherits":null,"distinct":true,"portrait":""}],"host":1},{"kind":"guarded","closed":true,"barred":[]},{"kind":"dated","date":"2027-01-03","score_before":13},{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":15,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":5},"name":"Daily Bourré"},{"kind":"seated","seats":[{"member":1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Alcide","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}],"known":{"1":{"person":"member 1","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","names":["Ann"],"portrait":""}}},"pads":{},"totals":{"aliases":{"name ann":"member 1"},"at":1798913264.3939307,"names":{"bot Alcide":"Alcide","bot Eula":"Eula","member 1":"Ann","bot Cléoma":"Cléoma","bot Clovis":"Clovis"},"by_game":{"bourre":{"games":1,"people":{"member 1":{"played":1,"won":1,"streak":1,"longest":1,"longest_in":"1","figures":{"pots":1}},"bot Alcide":{"played":1,"won":0,"streak":0,"longest":0,"longest_in":"","figures":{"pots":1}},"bot Cléoma":{"played":1,"won":0,"streak":0,"longest":0,"longest_in":"","figures":{}},"bot Clovis":{"played":1,"won":0,"streak":0,"longest":0,"longest_in":"","figures":{}},"bot Eula":{"played":1,"won":0,"streak":0,"longest":0,"longest_in":"","figures":{"bourres":1}}},"partnerships":{},"peak":{"size":15,"player":{"person":"member 1","name":"Ann","member":1,"level":null,"portrait":""},"hand":4},"peak_in":"1"}}}}');
CREATE TABLE devices (
	"key" VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	code VARCHAR(32) NOT NULL, 
	status VARCHAR(16) NOT NULL, 
	since DOUBLE, 
	at DOUBLE NOT NULL, 
	asked DOUBLE NOT NULL, 
	"after" INTEGER NOT NULL, 
	label TEXT NOT NULL, 
	name TEXT NOT NULL, 
	about TEXT NOT NULL, 
	PRIMARY KEY ("key", person, code)
);
CREATE TABLE entries (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	body TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "entries" VALUES('se4czbqnwpx2',1,'peopled','{"kind":"peopled","members":[{"id":1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","claim":null,"queued":0,"up":false,"seen":1,"lost":null,"lost_in":0,"inherits":null,"distinct":true,"portrait":""}],"host":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',2,'guarded','{"kind":"guarded","closed":true,"barred":[]}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',3,'dated','{"kind":"dated","date":"2027-01-02","score_before":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',4,'ruled','{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":15,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":5},"name":"Daily Bourré"}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',5,'seated','{"kind":"seated","seats":[{"member":1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Alcide","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',6,'started','{"kind":"started","dealer":4}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',7,'dealt','{"kind":"dealt","deck":"As 3d 7d Qc 5d 6d Ah 4h 8d 5h 4d 2s Ac 9h Kd Td Qs Ks 5s Jd 8s 4c Th 2d 4s 9s Jh 7s Qd Jc 3s 6s 7c Js Kh Tc 7h 9c 2c Ts 9d 8h 6h Kc 3c 5c Ad 6c 2h 8c 3h Qh","reshuffle":"Ac 2c Jc Th 8h 9d 9h Qs 6c 5c Js 3h As Tc 3c 5d 9s 7c 9c 6d 7d Jd 4s Ad 6h Ts 2d 8c Qh 4h 3d 8s 6s Qd 4c 2s Kc 5h 3s 8d 2h Kd 5s Jh Ks 4d 7s Kh Td Qc Ah 7h","sitting_out":[],"rated":true}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',8,'moved','{"kind":"moved","moves":["stay"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',9,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',10,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',11,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',12,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',13,'moved','{"kind":"moved","moves":["draw 4d 6d Td"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',14,'moved','{"kind":"moved","moves":["draw 4c 3d"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',15,'moved','{"kind":"moved","moves":["draw 7d 4h Th"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',16,'moved','{"kind":"moved","moves":["As"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',17,'moved','{"kind":"moved","moves":["2s"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',18,'moved','{"kind":"moved","moves":["6s"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',19,'moved','{"kind":"moved","moves":["Qd"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',20,'moved','{"kind":"moved","moves":["3s"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',21,'moved','{"kind":"moved","moves":["Js"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',22,'moved','{"kind":"moved","moves":["Ks"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',23,'moved','{"kind":"moved","moves":["7s"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',24,'moved','{"kind":"moved","moves":["Qs"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',25,'moved','{"kind":"moved","moves":["Ac"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',26,'moved','{"kind":"moved","moves":["8s"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',27,'moved','{"kind":"moved","moves":["Jc"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',28,'moved','{"kind":"moved","moves":["Jh"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',29,'moved','{"kind":"moved","moves":["Ah"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',30,'moved','{"kind":"moved","moves":["7c"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',31,'dealt','{"kind":"dealt","deck":"2d Qh 3h Ac Tc 2h Td Jc 8d 8s Ah 8c 6d 6c 4c Kd 5h 5s 7h Jh 4d Qc 9d Ts Qd 3c 9h 3s 4s 2c Kc 8h 4h 7d 5c Th 6s 7s 3d 6h As Jd Js 2s 7c Ad Qs 9s 9c Kh Ks 5d","reshuffle":"6d Ks Ad 2c Ac 8h Th 5s 6s 9d Td 5d Ah Qd 7h 8s Qh 7c 6h 8c As 2d Kh 3d 2s Jh 7s Qs Jc 4s 9s Qc Kd 9c 6c 7d Jd 4c Js 3s 4h 9h 4d 5h 5c Kc Tc 2h Ts 3c 8d 3h","sitting_out":[],"rated":true}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',32,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',33,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',34,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',35,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',36,'moved','{"kind":"moved","moves":["stay"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',37,'moved','{"kind":"moved","moves":["draw Td 5h Qh"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',38,'moved','{"kind":"moved","moves":["draw 8d 7h Ts"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',39,'moved','{"kind":"moved","moves":["draw Qd Jh 8s"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',40,'moved','{"kind":"moved","moves":["9h"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',41,'moved','{"kind":"moved","moves":["8h"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',42,'moved','{"kind":"moved","moves":["4h"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',43,'moved','{"kind":"moved","moves":["4s"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',44,'moved','{"kind":"moved","moves":["2c"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',45,'moved','{"kind":"moved","moves":["4c"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',46,'moved','{"kind":"moved","moves":["7d"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',47,'moved','{"kind":"moved","moves":["8c"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',48,'moved','{"kind":"moved","moves":["Kc"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',49,'moved','{"kind":"moved","moves":["Ac"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',50,'moved','{"kind":"moved","moves":["5c"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',51,'moved','{"kind":"moved","moves":["Qc"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',52,'moved','{"kind":"moved","moves":["6c"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',53,'moved','{"kind":"moved","moves":["Tc"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',54,'moved','{"kind":"moved","moves":["3s"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',55,'dealt','{"kind":"dealt","deck":"5c 3c 5s 9h Ad 3h Ts Kc 5h 3s Td 5d Ks 9s 6d 8c 2d 4h Th Jh Tc Kd Qd 9c 8h Ah Jd 3d 9d 7c 7s 7d 7h Qh 6c 8d 6s Kh Js 6h 4c Jc 4s 2s Ac As 8s Qs Qc 2h 2c 4d","reshuffle":"4d Kd 6d Ts 4s Jd 7d Js Jh Ad 8d 7c 5c Kh Qc 5s 3d Ks Ah 8h Td Qh Tc Th 2h 9d 7h 9c 5d 3h 6s Qs Qd 3c Kc 8s 6h 2s 5h 2c 3s 7s Jc 9s 9h 8c 2d 4c 4h Ac As 6c","sitting_out":[],"rated":true}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',56,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',57,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',58,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',59,'moved','{"kind":"moved","moves":["stay"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',60,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',61,'moved','{"kind":"moved","moves":["draw Kc Qd 5s Ks"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',62,'moved','{"kind":"moved","moves":["draw 9c 9s"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',63,'moved','{"kind":"moved","moves":["draw 6d 3s"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',64,'moved','{"kind":"moved","moves":["Jd"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',65,'moved','{"kind":"moved","moves":["7d"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',66,'moved','{"kind":"moved","moves":["Ad"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',67,'moved','{"kind":"moved","moves":["Qh"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',68,'moved','{"kind":"moved","moves":["4h"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',69,'moved','{"kind":"moved","moves":["5h"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',70,'moved','{"kind":"moved","moves":["Jh"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',71,'moved','{"kind":"moved","moves":["3d"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',72,'moved','{"kind":"moved","moves":["9h"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',73,'moved','{"kind":"moved","moves":["8h"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',74,'moved','{"kind":"moved","moves":["7c"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',75,'moved','{"kind":"moved","moves":["Th"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',76,'moved','{"kind":"moved","moves":["7s"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',77,'moved','{"kind":"moved","moves":["7h"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',78,'moved','{"kind":"moved","moves":["9d"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',79,'dealt','{"kind":"dealt","deck":"5c Js 9s 5h Jc Qd 7h Ts 7c Kd 2c 4h Ac Jd 8s 3d 6h 4c 4d 9h 3s Qc Th Kh 3h 9c 4s 5s 6c 7d 9d 6s 2s 7s 2h Jh 2d 5d Td 8h 6d Qh Ah 8c Tc Qs As 8d Ad Kc 3c Ks","reshuffle":"4s 3h Qs 3d Ks 9d 2h 2s 2d 6s As 3s 9h 5h Jc Kh 8d 6d 4d Qh Qc Ts 4c 9s 7s 6h Qd Kd 8s Jd 7h Tc 7c 5s 3c 9c Jh Js Td Ad 7d 6c 5c Th Kc Ac 2c 8c 4h Ah 5d 8h","sitting_out":[],"rated":true}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',80,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',81,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',82,'moved','{"kind":"moved","moves":["stay"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',83,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',84,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',85,'moved','{"kind":"moved","moves":["draw 3d Qd 3s"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',86,'moved','{"kind":"moved","moves":["draw Th 9s Ts"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',87,'moved','{"kind":"moved","moves":["5s"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',88,'moved','{"kind":"moved","moves":["6s"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',89,'moved','{"kind":"moved","moves":["Ac"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',90,'moved','{"kind":"moved","moves":["2c"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',91,'moved','{"kind":"moved","moves":["9d"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',92,'moved','{"kind":"moved","moves":["5c"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',93,'moved','{"kind":"moved","moves":["4s"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',94,'moved','{"kind":"moved","moves":["4c"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',95,'moved','{"kind":"moved","moves":["7d"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',96,'moved','{"kind":"moved","moves":["6c"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',97,'dealt','{"kind":"dealt","deck":"Kc Qh 4d Kh Ad Jc Td 8c 8h 7s 6s 2h 7h 9s 5s 9c Jd 4c Qd 6c As 3c Th 2c Ac 9d 9h 6h Ks 6d Ts 5d 5c 7d 4s 5h 8s Qs Kd 2d 4h 8d Tc 3d Jh Ah Qc Js 3s 7c 2s 3h","reshuffle":"4h 5s Ks Kh 2c 3d 4d 8c Ah 3s Jc Qd 6s Qh Kd 4s 2h 2s 6d 6c Qs As 6h Ad 7s 7c 2d Ac 8h 7d Qc 9d 8s Jd Js 4c Tc 3h 3c 7h 9c Jh 5c Ts 9h 5h 9s 8d Kc Td 5d Th","sitting_out":[],"rated":true}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',98,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',99,'moved','{"kind":"moved","moves":["stay"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',100,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',101,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',102,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',103,'moved','{"kind":"moved","moves":["draw 3c 2h Qh"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',104,'moved','{"kind":"moved","moves":["draw 2c 8h Kh 9s"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',105,'moved','{"kind":"moved","moves":["draw 6c 5s 7s"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',106,'moved','{"kind":"moved","moves":["Ks"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',107,'moved','{"kind":"moved","moves":["Ts"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',108,'moved','{"kind":"moved","moves":["4s"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',109,'moved','{"kind":"moved","moves":["9h"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',110,'moved','{"kind":"moved","moves":["5d"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',111,'moved','{"kind":"moved","moves":["5h"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',112,'moved','{"kind":"moved","moves":["5c"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',113,'moved','{"kind":"moved","moves":["Ac"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',114,'moved','{"kind":"moved","moves":["Td"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',115,'moved','{"kind":"moved","moves":["6h"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',116,'moved','{"kind":"moved","moves":["6d"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',117,'moved','{"kind":"moved","moves":["7d"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',118,'moved','{"kind":"moved","moves":["Ad"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',119,'moved','{"kind":"moved","moves":["Jd"],"member":1}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',120,'moved','{"kind":"moved","moves":["Qd"],"member":null}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',121,'cleared','{"kind":"cleared"}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',122,'dated','{"kind":"dated","date":"2027-01-03","score_before":13}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',123,'ruled','{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":15,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":5},"name":"Daily Bourré"}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',124,'seated','{"kind":"seated","seats":[{"member":1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Alcide","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',125,'started','{"kind":"started","dealer":4}',1.79891326439393067358e+09);
INSERT INTO "entries" VALUES('se4czbqnwpx2',126,'dealt','{"kind":"dealt","deck":"5d Ts Ks 6c 3s Kc 5h 4d Ah Qs 6d Qc 3c Jc 7h 2c Ac As 5s Td 8d Kh 7s 7d 6h 3d 2h 4h 2d 5c Qd 8s 8c Js Jd 3h Th 9d 7c 4c 2s Ad Kd Tc 6s Jh 4s 9s Qh 8h 9h 9c","reshuffle":"9d 4h Jc As 8d 8c Jd 8s 6c 2c Qc 5s 2h 5c 3h Ks Js 3d 5h Jh 3s Ad 6s Qh 2d Td 4s Kh 5d 7s 9c 7d 4d Qd 3c Ac Kd 9s 9h 4c 2s Tc 6h Qs 7h Ts 7c Ah Th Kc 6d 8h","sitting_out":[],"rated":true}',1.79891326439393067358e+09);
CREATE TABLE games (
	code VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	began INTEGER NOT NULL, 
	ended INTEGER, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "games" VALUES('se4czbqnwpx2',1,6,121);
INSERT INTO "games" VALUES('se4czbqnwpx2',2,125,NULL);
CREATE TABLE graded_hands (
	code VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, member, version), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
CREATE TABLE links (
	link VARCHAR(64) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	code VARCHAR(32) NOT NULL, 
	PRIMARY KEY (link)
);
CREATE TABLE members (
	"key" VARCHAR(64) NOT NULL, 
	code VARCHAR(32) NOT NULL, 
	PRIMARY KEY ("key", code), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','se4czbqnwpx2');
CREATE TABLE mistakes (
	code VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	token VARCHAR(32) NOT NULL, 
	body TEXT NOT NULL, 
	missed_at DOUBLE, 
	solved BOOLEAN NOT NULL, 
	PRIMARY KEY (code, member, version, token), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
CREATE TABLE named_games (
	"key" VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	body TEXT NOT NULL, 
	saved_at DOUBLE NOT NULL, 
	PRIMARY KEY ("key", name)
);
CREATE TABLE old_codes (
	old VARCHAR(32) NOT NULL, 
	code VARCHAR(32) NOT NULL, 
	PRIMARY KEY (old), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
CREATE TABLE pad_entries (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES pads (code)
);
CREATE TABLE pads (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	used_at DOUBLE NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	stage VARCHAR(16) NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE player_games (
	code VARCHAR(32) NOT NULL, 
	pad VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	at DOUBLE NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	is_own BOOLEAN NOT NULL, 
	rival VARCHAR(32), 
	first_version INTEGER NOT NULL, 
	last_version INTEGER NOT NULL, 
	won INTEGER NOT NULL, 
	graded INTEGER NOT NULL, 
	ungraded INTEGER NOT NULL, 
	unsolved INTEGER NOT NULL, 
	solved INTEGER NOT NULL, 
	has_new_mistake BOOLEAN NOT NULL, 
	missed_at DOUBLE, 
	compared TEXT NOT NULL, peak INTEGER DEFAULT '0' NOT NULL, peak_hand INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (code, pad, number, "key"), 
	FOREIGN KEY(code, pad, number) REFERENCES book_games (code, pad, number) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE TABLE players (
	code VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	since INTEGER DEFAULT '0' NOT NULL, played_at DOUBLE, 
	PRIMARY KEY (code, member), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "players" VALUES('se4czbqnwpx2',1,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb',0,1.79891326440171051025e+09);
CREATE TABLE shared_hands (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	token VARCHAR(32) NOT NULL, 
	game INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
CREATE TABLE tables (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	used_at DOUBLE NOT NULL, 
	stage VARCHAR(16) NOT NULL, 
	summary TEXT NOT NULL, fence_token VARCHAR(32) DEFAULT '' NOT NULL, name TEXT DEFAULT '' NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('se4czbqnwpx2',126,1.79891326439393067358e+09,'playing','{"title":"Daily Bourré","names":["Ann","Alcide","Cléoma","Clovis","Eula"],"hand":1,"daily":"bourre","tries":{"2027-01-02":13,"2027-01-03":null}}','','');
CREATE INDEX ix_members_code ON members (code);
CREATE INDEX ix_pads_key ON pads ("key");
CREATE INDEX ix_old_codes_code ON old_codes (code);
CREATE INDEX ix_book_games_newest ON book_games (code, removed, at, number);
CREATE INDEX ix_players_key ON players ("key");
CREATE INDEX ix_shared_hands_token ON shared_hands (token);
CREATE INDEX ix_player_games_newest ON player_games ("key", at, number);
CREATE INDEX ix_devices_person ON devices (person);
CREATE INDEX ix_devices_code ON devices (code);
CREATE INDEX ix_devices_asked ON devices (asked);
CREATE INDEX ix_links_key ON links ("key");
CREATE INDEX ix_links_code ON links (code);
CREATE INDEX ix_entries_latest ON entries (code, kind, version) WHERE kind = 'peopled' OR kind = 'book_set';
COMMIT;
