-- A book at schema 0005, which every later release must open. Never change it.
-- Ann's token is 64 a's.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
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
INSERT INTO "book_games" VALUES('2rh6jvvu7rrj','',1,1798594001.49989,0,'{"pad":"","number":1,"at":1798594001.49989,"game":"bourre","title":"Booray","rules":"name=&preset=booray&players=2&hands=1&v=1","over":true,"damaged":false,"retried":false,"hands":1,"sides":[{"name":"Ann","players":[{"person":"member -1","name":"Ann","member":-1,"level":null}],"score":99,"won":false},{"name":"Cléoma","players":[{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"}],"score":101,"won":true}],"verdict":"Cléoma won!","counts":[[{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"},{"pots":1}]],"peak":{"size":2,"player":{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"}},"marks":[{"version":7,"at":1798594001.49989,"members":[-1]}],"versions":[4,7]}');
INSERT INTO "book_games" VALUES('2rh6jvvu7rrj','jz2tm8vqd8dw',1,1.79859400267050075538e+09,0,'{"pad":"jz2tm8vqd8dw","number":1,"at":1798594002.6705008,"game":"pedro","title":"Pedro","rules":"name=&preset=pedro&v=1","over":true,"damaged":false,"retried":false,"hands":1,"sides":[{"name":"ann and Cy","players":[{"person":"name ann","name":"ann","member":null,"level":null},{"person":"name cy","name":"Cy","member":null,"level":null}],"score":9,"won":true},{"name":"Bob and Di","players":[{"person":"name bob","name":"Bob","member":null,"level":null},{"person":"name di","name":"Di","member":null,"level":null}],"score":5,"won":false}],"verdict":"The game was stopped. ann and Cy won!","counts":[[{"person":"name ann","name":"ann","member":null,"level":null},{"made":1}]],"peak":null,"marks":[],"versions":[0,0]}');
INSERT INTO "book_games" VALUES('2rh6jvvu7rrj','',3,1798594001.49989,0,'{"pad":"","number":3,"at":1798594001.49989,"game":"bourre","title":"Booray","rules":"name=&preset=booray&players=2&hands=1&v=1","over":true,"damaged":false,"retried":false,"hands":1,"sides":[{"name":"Ann","players":[{"person":"member -1","name":"Ann","member":-1,"level":null}],"score":102,"won":true},{"name":"Cléoma","players":[{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"}],"score":98,"won":false}],"verdict":"Ann won!","counts":[[{"person":"member -1","name":"Ann","member":-1,"level":null},{"pots":1}],[{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"},{"bourres":1}]],"peak":{"size":2,"player":{"person":"member -1","name":"Ann","member":-1,"level":null}},"marks":[{"version":47,"at":1798594001.49989,"members":[-1]}],"versions":[32,47]}');
CREATE TABLE books (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "books" VALUES('2rh6jvvu7rrj',51,'{"settled":{"version":29,"games":2,"settings":[{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":1},"name":""},{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1},{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]}],"known":{"-1":{"person":"member -1","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","names":["Ann"]}}},"latest":{"version":51,"games":2,"settings":[{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":1},"name":""},{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1},{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]},{"kind":"book_set","kept":true,"removed":["2"],"merged":{"name cy":"name di"},"pads":["jz2tm8vqd8dw"]}],"known":{"-1":{"person":"member -1","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","names":["Ann"]}}},"pads":{"jz2tm8vqd8dw":4},"totals":{"aliases":{"name ann":"member -1","name cy":"name di"},"at":1798594002.6705008,"names":{"bot Cléoma":"Cléoma","member -1":"Ann","name ann":"ann","name cy":"Cy","name bob":"Bob","name di":"Di"},"by_game":{"bourre":{"games":2,"people":{"member -1":{"played":2,"won":1,"streak":1,"longest":1,"figures":{"pots":1}},"bot Cléoma":{"played":2,"won":1,"streak":0,"longest":1,"figures":{"pots":1,"bourres":1}}},"partnerships":{},"peak":{"size":2,"player":{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"}}},"pedro":{"games":1,"people":{"member -1":{"played":1,"won":1,"streak":1,"longest":1,"figures":{"made":1}},"name di":{"played":1,"won":1,"streak":1,"longest":1,"figures":{}},"name bob":{"played":1,"won":0,"streak":0,"longest":0,"figures":{}}},"partnerships":{"member -1\nname di":{"played":1,"won":1,"streak":1,"longest":1,"figures":{}},"name bob\nname di":{"played":1,"won":0,"streak":0,"longest":0,"figures":{}}},"peak":null}}}}');
CREATE TABLE entries (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	body TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',1,'ruled','{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":1},"name":""}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',2,'peopled','{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',3,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',4,'started','{"kind":"started","dealer":1}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',5,'dealt','{"kind":"dealt","deck":"As 3c Ks 4c Qs 5d Js 6h Ts 7h 2s 2c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 8h 9h Th Jh Qh Kh Ah 3s 4s 5s 6s 7s 8s 9s","reshuffle":"2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As","sitting_out":[]}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',6,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',7,'moved','{"kind":"moved","moves":["stay"],"member":null}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',8,'tallied','{"kind":"tallied","wins":{"Cléoma":1}}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',9,'cleared','{"kind":"cleared"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',10,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',11,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',12,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',13,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',14,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',15,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',16,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',17,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',18,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',19,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',20,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',21,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',22,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',23,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',24,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',25,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',26,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',27,'erased','{"kind":"erased"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',28,'tallied','{"kind":"tallied","wins":{"Cléoma":1,"Ann":1}}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',29,'cleared','{"kind":"cleared"}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',30,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',31,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',32,'started','{"kind":"started","dealer":0}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',33,'dealt','{"kind":"dealt","deck":"3h 6h Jd 8c 7s As Kh 4d 4h Jh 9c 7d Js Tc 5h Qs Jc 7c 4c 2s 3c Ah 2c 3s 2d Ks Qd 3d 6d Ac 8s Td 6s 8h 4s Ts Kc Kd Qc 6c 8d 9h 5c 9d Ad 7h 5s Th Qh 9s 2h 5d","reshuffle":"8c 7d Kd 5s 2c Qh Ac Jd 8s 9d 4s 9h Th Qc 5c 3s Tc Qs 4h 2d 2h 6d Td 6h 5d 8d Qd Ah Js 7h 9c Ad 9s 5h As Ks 7s 6c 3h Ts Jc Kh 4c Kc 3c 3d Jh 8h 6s 2s 7c 4d","sitting_out":[]}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',34,'moved','{"kind":"moved","moves":["stay"],"member":null}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',35,'moved','{"kind":"moved","moves":["stay"],"member":-1}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',36,'moved','{"kind":"moved","moves":["draw Jd 3h 4h Kh 7s"],"member":null}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',37,'moved','{"kind":"moved","moves":["draw 4d 6h Jh"],"member":-1}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',38,'moved','{"kind":"moved","moves":["Qs"],"member":null}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',39,'moved','{"kind":"moved","moves":["As"],"member":-1}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',40,'moved','{"kind":"moved","moves":["Jc"],"member":-1}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',41,'moved','{"kind":"moved","moves":["Tc"],"member":null}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',42,'moved','{"kind":"moved","moves":["8c"],"member":-1}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',43,'moved','{"kind":"moved","moves":["5h"],"member":null}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',44,'moved','{"kind":"moved","moves":["7c"],"member":-1}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',45,'moved','{"kind":"moved","moves":["7d"],"member":null}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',46,'moved','{"kind":"moved","moves":["4c"],"member":-1}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',47,'moved','{"kind":"moved","moves":["Js"],"member":null}',1798594001.49989);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',48,'book_set','{"kind":"book_set","kept":false,"removed":[],"merged":{},"pads":["jz2tm8vqd8dw"]}',1.79859400316030645372e+09);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',49,'book_set','{"kind":"book_set","kept":false,"removed":[],"merged":{"name cy":"name di"},"pads":["jz2tm8vqd8dw"]}',1.79859400322118234629e+09);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',50,'book_set','{"kind":"book_set","kept":true,"removed":[],"merged":{"name cy":"name di"},"pads":["jz2tm8vqd8dw"]}',1.79859400328098797796e+09);
INSERT INTO "entries" VALUES('2rh6jvvu7rrj',51,'book_set','{"kind":"book_set","kept":true,"removed":["2"],"merged":{"name cy":"name di"},"pads":["jz2tm8vqd8dw"]}',1.79859400334791445733e+09);
CREATE TABLE graded_hands (
	code VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, member, version), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "graded_hands" VALUES('2rh6jvvu7rrj',-1,47,'{"staying": 0.0, "drawing": 0.0, "leading": 0.0}');
INSERT INTO "graded_hands" VALUES('2rh6jvvu7rrj',-1,7,'{"staying": 2.9114583333333335}');
CREATE TABLE members (
	"key" VARCHAR(64) NOT NULL, 
	code VARCHAR(32) NOT NULL, 
	PRIMARY KEY ("key", code), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','2rh6jvvu7rrj');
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
INSERT INTO "mistakes" VALUES('2rh6jvvu7rrj',-1,7,'9jre4jpkr6jg','{"ruled":{"kind":"ruled","game":"bourre","rules":{"players":2,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":1},"name":""},"names":["Ann","Cléoma"],"opening":[1,1,[100,100],0,[],[],[]],"deck":"As 3c Ks 4c Qs 5d Js 6h Ts 7h 2s 2c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 8h 9h Th Jh Qh Kh Ah 3s 4s 5s 6s 7s 8s 9s","reshuffle":"2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As","moves":["pass"]}',NULL,0);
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
INSERT INTO "pad_entries" VALUES('jz2tm8vqd8dw',1,'{"kind":"changed","tap":"","what":"The pad was started.","names":["ann","Bob","Cy","Di"],"corrections":[],"lines":[{"game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":null},"name":"","kind":"began","seats":[0,1,2,3],"teams":["",""],"dealer":0}],"effects":null}',1.79859400266950082781e+09);
INSERT INTO "pad_entries" VALUES('jz2tm8vqd8dw',2,'{"kind":"held","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null}',1.79859400266950082781e+09);
INSERT INTO "pad_entries" VALUES('jz2tm8vqd8dw',3,'{"kind":"changed","tap":"44a0dbc5cedc5d45","what":"Hand 1: ann and Cy bid 7, took 9, and made it.","names":null,"corrections":[],"lines":[{"kind":"played","result":{"game":"pedro","foul":null,"bidder":0,"bid":7,"taken":9}}],"effects":null}',1.79859400302475357057e+09);
INSERT INTO "pad_entries" VALUES('jz2tm8vqd8dw',4,'{"kind":"changed","tap":"69c2edeb339bbad4","what":"The game was ended.","names":null,"corrections":[],"lines":[{"kind":"ended","ended":true}],"effects":null}',1.79859400308105158803e+09);
CREATE TABLE pads (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	used_at DOUBLE NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	stage VARCHAR(16) NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "pads" VALUES('jz2tm8vqd8dw',4,1.79859400308105158803e+09,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','over','{"title":"Pedro score pad","names":["ann","Bob","Cy","Di"],"hand":2}');
CREATE TABLE players (
	code VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	since INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (code, member), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "players" VALUES('2rh6jvvu7rrj',-1,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb',0);
CREATE TABLE record_links (
	"key" VARCHAR(64) NOT NULL, 
	link VARCHAR(64) NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "record_links" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','2310f94f97497528ba6c4ff17157ccbaf13ced96f1351f2f69791abb22d23709');
CREATE TABLE shared_hands (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	token VARCHAR(32) NOT NULL, 
	game INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "shared_hands" VALUES('2rh6jvvu7rrj',7,'ef983aeksnpv',1,'{"ruled":{"kind":"ruled","game":"bourre","rules":{"players":2,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":1},"name":""},"names":["Ann","Cléoma"],"opening":[1,1,[100,100],0,[],[],[]],"deck":"As 3c Ks 4c Qs 5d Js 6h Ts 7h 2s 2c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 8h 9h Th Jh Qh Kh Ah 3s 4s 5s 6s 7s 8s 9s","reshuffle":"2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As","moves":["pass","stay"]}');
CREATE TABLE tables (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	used_at DOUBLE NOT NULL, 
	stage VARCHAR(16) NOT NULL, 
	summary TEXT NOT NULL, keeper VARCHAR(32) DEFAULT '' NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('2rh6jvvu7rrj',51,1.79859400334791445733e+09,'over','{"title":"Booray","names":["Ann","Cléoma"],"hand":1}','');
CREATE INDEX ix_members_code ON members (code);
CREATE INDEX ix_pads_key ON pads ("key");
CREATE INDEX ix_old_codes_code ON old_codes (code);
CREATE INDEX ix_book_games_newest ON book_games (code, removed, at, number);
CREATE INDEX ix_players_key ON players ("key");
CREATE INDEX ix_shared_hands_token ON shared_hands (token);
CREATE INDEX ix_record_links_link ON record_links (link);
COMMIT;
