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
INSERT INTO "book_games" VALUES('bamt5avbquyc','',1,1.79889280153442311293e+09,0,'{"pad":"","number":1,"at":1798892801.534423,"game":"pedro","title":"Pedro","rules":"name=&preset=pedro&hands=2&v=1","over":true,"damaged":false,"retried":false,"hands":2,"sides":[{"name":"Ann and Clovis","players":[{"person":"member -1","name":"Ann","member":-1,"level":null},{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular"}],"score":23,"won":true},{"name":"Bob and Eula","players":[{"person":"member -2","name":"Bob","member":-2,"level":null},{"person":"bot Eula","name":"Eula","member":null,"level":"regular"}],"score":-12,"won":false}],"verdict":"Ann and Clovis won!","counts":[[{"person":"member -2","name":"Bob","member":-2,"level":null},{"set":1}],[{"person":"bot Eula","name":"Eula","member":null,"level":"regular"},{"set":1}]],"peak":null,"marks":[{"version":36,"at":1798892801.534392,"members":[-2,-1]},{"version":67,"at":1798892801.534423,"members":[-2,-1]}],"versions":[5,67]}');
INSERT INTO "book_games" VALUES('bamt5avbquyc','',3,1.7988928015345611572e+09,0,'{"pad":"","number":3,"at":1798892801.5345612,"game":"pedro","title":"Pedro","rules":"name=&preset=pedro&hands=2&v=1","over":true,"damaged":false,"retried":false,"hands":2,"sides":[{"name":"Ann and Clovis","players":[{"person":"member -1","name":"Ann","member":-1,"level":null},{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular"}],"score":21,"won":true},{"name":"Bob and Eula","players":[{"person":"member -2","name":"Bob","member":-2,"level":null},{"person":"bot Eula","name":"Eula","member":null,"level":"regular"}],"score":7,"won":false}],"verdict":"Ann and Clovis won!","counts":[[{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular"},{"made":2}]],"peak":null,"marks":[{"version":174,"at":1798892801.5345302,"members":[-2,-1]},{"version":205,"at":1798892801.5345612,"members":[-2,-1]}],"versions":[139,205]}');
INSERT INTO "book_games" VALUES('bamt5avbquyc','',4,1.79889280153462719912e+09,1,'{"pad":"","number":4,"at":1798892801.5346272,"game":"pedro","title":"Pedro","rules":"name=&preset=pedro&hands=2&v=1","over":true,"damaged":false,"retried":false,"hands":2,"sides":[{"name":"Ann and Clovis","players":[{"person":"member -1","name":"Ann","member":-1,"level":null},{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular"}],"score":11,"won":true},{"name":"Bob and Eula","players":[{"person":"member -2","name":"Bob","member":-2,"level":null},{"person":"bot Eula","name":"Eula","member":null,"level":"regular"}],"score":6,"won":false}],"verdict":"Ann and Clovis won!","counts":[[{"person":"member -2","name":"Bob","member":-2,"level":null},{"set":1}],[{"person":"bot Eula","name":"Eula","member":null,"level":"regular"},{"made":1}]],"peak":null,"marks":[{"version":241,"at":1798892801.5345972,"members":[-2,-1]},{"version":271,"at":1798892801.5346272,"members":[-2,-1]}],"versions":[210,271]}');
INSERT INTO "book_games" VALUES('bamt5avbquyc','7262p7ebu4y5',1,1.7988928015833046437e+09,0,'{"pad":"7262p7ebu4y5","number":1,"at":1798892801.5833046,"game":"pedro","title":"Pedro","rules":"name=&preset=pedro&v=1","over":true,"damaged":false,"retried":false,"hands":3,"sides":[{"name":"ann and Cy","players":[{"person":"name ann","name":"ann","member":null,"level":null},{"person":"name cy","name":"Cy","member":null,"level":null}],"score":27,"won":true},{"name":"Bob and Di","players":[{"person":"name bob","name":"Bob","member":null,"level":null},{"person":"name di","name":"Di","member":null,"level":null}],"score":15,"won":false}],"verdict":"The game was stopped. ann and Cy won!","counts":[[{"person":"name ann","name":"ann","member":null,"level":null},{"made":1}],[{"person":"name bob","name":"Bob","member":null,"level":null},{"made":1}],[{"person":"name cy","name":"Cy","member":null,"level":null},{"made":1}]],"peak":null,"marks":[],"versions":[0,0]}');
INSERT INTO "book_games" VALUES('bamt5avbquyc','7262p7ebu4y5',2,1.79889280158430480954e+09,0,'{"pad":"7262p7ebu4y5","number":2,"at":1798892801.5843048,"game":"pedro","title":"Pedro","rules":"name=&preset=pedro&v=1","over":false,"damaged":false,"retried":false,"hands":1,"sides":[{"name":"ann and Cy","players":[{"person":"name ann","name":"ann","member":null,"level":null},{"person":"name cy","name":"Cy","member":null,"level":null}],"score":10,"won":false},{"name":"Bob and Di","players":[{"person":"name bob","name":"Bob","member":null,"level":null},{"person":"name di","name":"Di","member":null,"level":null}],"score":-10,"won":false}],"verdict":"","counts":[[{"person":"name di","name":"Di","member":null,"level":null},{"set":1}]],"peak":null,"marks":[],"versions":[0,0]}');
INSERT INTO "book_games" VALUES('bamt5avbquyc','fhqmupj4ambq',1,1798892801.87128,0,'{"pad":"fhqmupj4ambq","number":1,"at":1798892801.87128,"game":"bourre","title":"Booray","rules":"name=&preset=booray&players=3&until=last_standing&v=1","over":true,"damaged":false,"retried":false,"hands":2,"sides":[{"name":"Ann","players":[{"person":"name ann","name":"Ann","member":null,"level":null}],"score":100,"won":false},{"name":"Bob","players":[{"person":"name bob","name":"Bob","member":null,"level":null}],"score":102,"won":true},{"name":"Mémère","players":[{"person":"name memere","name":"Mémère","member":null,"level":null}],"score":98,"won":false}],"verdict":"The game was stopped. Bob won!","counts":[[{"person":"name bob","name":"Bob","member":null,"level":null},{"pots":1}],[{"person":"name memere","name":"Mémère","member":null,"level":null},{"bourres":1}]],"peak":{"size":3,"player":{"person":"name bob","name":"Bob","member":null,"level":null}},"marks":[],"versions":[0,0]}');
INSERT INTO "book_games" VALUES('envfm8vhzqqp','',1,1.79889280318991565707e+09,0,'{"pad":"","number":1,"at":1798892803.1899157,"game":"bourre","title":"Booray","rules":"name=&preset=booray&players=2&ante=2&hands=1&v=1","over":true,"damaged":false,"retried":false,"hands":1,"sides":[{"name":"Ann","players":[{"person":"member -1","name":"Ann","member":-1,"level":null}],"score":98,"won":false},{"name":"Cléoma","players":[{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"}],"score":102,"won":true}],"verdict":"Cléoma won!","counts":[[{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"},{"pots":1}]],"peak":{"size":4,"player":{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"}},"marks":[{"version":7,"at":1798892803.1899157,"members":[-1]}],"versions":[4,7]}');
INSERT INTO "book_games" VALUES('xuy9bzydpsk7','',1,1.79889280317857456212e+09,0,'{"pad":"","number":1,"at":1798892803.1785746,"game":"bourre","title":"Booray","rules":"name=&preset=booray&players=2&hands=1&v=1","over":true,"damaged":false,"retried":false,"hands":1,"sides":[{"name":"Ann","players":[{"person":"member -1","name":"Ann","member":-1,"level":null}],"score":99,"won":false},{"name":"Cléoma","players":[{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"}],"score":101,"won":true}],"verdict":"Cléoma won!","counts":[[{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"},{"pots":1}]],"peak":{"size":2,"player":{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"}},"marks":[{"version":7,"at":1798892803.1785746,"members":[-1]}],"versions":[4,7]}');
INSERT INTO "book_games" VALUES('ehwf482yfaub','',1,1.79889280309506225589e+09,0,'{"pad":"","number":1,"at":1798892803.0950623,"game":"bourre","title":"Family Bourré","rules":"name=&preset=bourre-family&players=4&hands=3&v=1","over":true,"damaged":false,"retried":false,"hands":3,"sides":[{"name":"Ann","players":[{"person":"member -1","name":"Ann","member":-1,"level":null}],"score":185,"won":false},{"name":"Bob","players":[{"person":"member -2","name":"Bob","member":-2,"level":null}],"score":185,"won":false},{"name":"Clovis","players":[{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular"}],"score":250,"won":true},{"name":"Eula","players":[{"person":"bot Eula","name":"Eula","member":null,"level":"regular"}],"score":180,"won":false}],"verdict":"Clovis won!","counts":[[{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular"},{"pots":2}]],"peak":{"size":45,"player":{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular"}},"marks":[{"version":28,"at":1798892803.0950272,"members":[-2,-1]},{"version":46,"at":1798892803.0950453,"members":[-2,-1]},{"version":63,"at":1798892803.0950623,"members":[-2,-1]}],"versions":[5,63]}');
INSERT INTO "book_games" VALUES('ehwf482yfaub','',2,1.79889280309513735771e+09,0,'{"pad":"","number":2,"at":1798892803.0951374,"game":"bourre","title":"Family Bourré","rules":"name=&preset=bourre-family&players=4&hands=3&v=1","over":true,"damaged":false,"retried":false,"hands":3,"sides":[{"name":"Ann","players":[{"person":"member -1","name":"Ann","member":-1,"level":null}],"score":250,"won":true},{"name":"Bob","players":[{"person":"member -2","name":"Bob","member":-2,"level":null}],"score":180,"won":false},{"name":"Clovis","players":[{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular"}],"score":185,"won":false},{"name":"Eula","players":[{"person":"bot Eula","name":"Eula","member":null,"level":"regular"}],"score":185,"won":false}],"verdict":"Ann won!","counts":[[{"person":"member -1","name":"Ann","member":-1,"level":null},{"pots":1}]],"peak":{"size":65,"player":{"person":"member -1","name":"Ann","member":-1,"level":null}},"marks":[{"version":91,"at":1798892803.0950904,"members":[-2,-1]},{"version":115,"at":1798892803.0951142,"members":[-2,-1]},{"version":138,"at":1798892803.0951374,"members":[-2,-1]}],"versions":[68,138]}');
INSERT INTO "book_games" VALUES('ehwf482yfaub','',3,1.79889280309519433978e+09,0,'{"pad":"","number":3,"at":1798892803.0951943,"game":"bourre","title":"Family Bourré","rules":"name=&preset=bourre-family&players=4&hands=3&v=1","over":true,"damaged":false,"retried":false,"hands":3,"sides":[{"name":"Ann","players":[{"person":"member -1","name":"Ann","member":-1,"level":null}],"score":225,"won":true},{"name":"Bob","players":[{"person":"member -2","name":"Bob","member":-2,"level":null}],"score":185,"won":false},{"name":"Clovis","players":[{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular"}],"score":205,"won":false},{"name":"Eula","players":[{"person":"bot Eula","name":"Eula","member":null,"level":"regular"}],"score":185,"won":false}],"verdict":"Ann won!","counts":[[{"person":"member -1","name":"Ann","member":-1,"level":null},{"pots":2}],[{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular"},{"pots":1}]],"peak":{"size":25,"player":{"person":"member -1","name":"Ann","member":-1,"level":null}},"marks":[{"version":161,"at":1798892803.0951602,"members":[-2,-1]},{"version":178,"at":1798892803.0951774,"members":[-2,-1]},{"version":195,"at":1798892803.0951943,"members":[-2,-1]}],"versions":[143,195]}');
INSERT INTO "book_games" VALUES('ehwf482yfaub','',4,1.79889280309524440763e+09,0,'{"pad":"","number":4,"at":1798892803.0952444,"game":"pedro","title":"Houma Pedro","rules":"name=&preset=pedro-houma&v=1","over":false,"damaged":false,"retried":false,"hands":1,"sides":[{"name":"Ann and Clovis","players":[{"person":"member -1","name":"Ann","member":-1,"level":null},{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular"}],"score":12,"won":false},{"name":"Bob and Eula","players":[{"person":"member -2","name":"Bob","member":-2,"level":null},{"person":"bot Eula","name":"Eula","member":null,"level":"regular"}],"score":-8,"won":false}],"verdict":"","counts":[[{"person":"member -2","name":"Bob","member":-2,"level":null},{"set":1}]],"peak":null,"marks":[{"version":230,"at":1798892803.0952294,"members":[-2,-1]}],"versions":[199,245]}');
INSERT INTO "book_games" VALUES('bamt5avbquyc','',5,1.79889280153469300269e+09,0,'{"pad":"","number":5,"at":1798892801.534693,"game":"pedro","title":"Pedro","rules":"name=&preset=pedro&hands=2&v=1","over":true,"damaged":false,"retried":false,"hands":2,"sides":[{"name":"Ann and Clovis","players":[{"person":"member -1","name":"Ann","member":-1,"level":null},{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular"}],"score":17,"won":true},{"name":"Bob and Eula","players":[{"person":"member -2","name":"Bob","member":-2,"level":null},{"person":"bot Eula","name":"Eula","member":null,"level":"regular"}],"score":11,"won":false}],"verdict":"Ann and Clovis won!","counts":[[{"person":"bot Eula","name":"Eula","member":null,"level":"regular"},{"made":1}],[{"person":"bot Clovis","name":"Clovis","member":null,"level":"regular"},{"made":1}]],"peak":null,"marks":[{"version":306,"at":1798892801.534662,"members":[-2,-1]},{"version":337,"at":1798892801.534693,"members":[-2,-1]}],"versions":[276,337]}');
INSERT INTO "book_games" VALUES('qqds7dksfepc','',1,1.79889280340723347662e+09,0,'{"pad":"","number":1,"at":1798892803.4072335,"game":"bourre","title":"Booray","rules":"name=&preset=booray&players=2&v=1","over":false,"damaged":false,"retried":false,"hands":0,"sides":[{"name":"Ann","players":[{"person":"member -1","name":"Ann","member":-1,"level":null}],"score":99,"won":false},{"name":"Cléoma","players":[{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"}],"score":99,"won":false}],"verdict":"","counts":[],"peak":null,"marks":[],"versions":[4,8]}');
CREATE TABLE books (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "books" VALUES('envfm8vhzqqp',7,'{"settled":{"version":0,"games":0,"settings":[],"known":{}},"latest":{"version":7,"games":0,"settings":[{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":2,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":1},"name":""},{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1},{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]}],"known":{"-1":{"person":"member -1","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","names":["Ann"]}}},"pads":{},"totals":{"aliases":{"name ann":"member -1"},"at":1798892803.1899157,"names":{"bot Cléoma":"Cléoma","member -1":"Ann"},"by_game":{"bourre":{"games":1,"people":{"member -1":{"played":1,"won":0,"streak":0,"longest":0,"figures":{}},"bot Cléoma":{"played":1,"won":1,"streak":1,"longest":1,"figures":{"pots":1}}},"partnerships":{},"peak":{"size":4,"player":{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"}}}}}}');
INSERT INTO "books" VALUES('xuy9bzydpsk7',7,'{"settled":{"version":0,"games":0,"settings":[],"known":{}},"latest":{"version":7,"games":0,"settings":[{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":1},"name":""},{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1},{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]}],"known":{"-1":{"person":"member -1","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","names":["Ann"]}}},"pads":{},"totals":{"aliases":{"name ann":"member -1"},"at":1798892803.1785746,"names":{"bot Cléoma":"Cléoma","member -1":"Ann"},"by_game":{"bourre":{"games":1,"people":{"member -1":{"played":1,"won":0,"streak":0,"longest":0,"figures":{}},"bot Cléoma":{"played":1,"won":1,"streak":1,"longest":1,"figures":{"pots":1}}},"partnerships":{},"peak":{"size":2,"player":{"person":"bot Cléoma","name":"Cléoma","member":null,"level":"regular"}}}}}}');
INSERT INTO "books" VALUES('ehwf482yfaub',247,'{"settled":{"version":196,"games":3,"settings":[{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":200,"ante":5,"dealer_antes":false,"trump_card":"dealer","dealer_plays_ace":false,"need_trump":true,"widow":true,"widow_price":5,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":false,"must_beat":false,"cinch":"none","penalty":25,"pot_limit":null,"ante_waivers":false,"rebuy":false,"until":"last_standing","hands":3},"name":""},{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false},{"id":-2,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1},{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}],"known":{"-1":{"person":"member -1","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","names":["Ann"]},"-2":{"person":"member -2","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","names":["Bob"]}}},"latest":{"version":247,"games":3,"settings":[{"kind":"ruled","game":"pedro","rules":{"min_bid":7,"forced_bid":7,"double_fourteen":true,"follow":"free","deuce":"holder","target":52,"hands":null,"must_trump":false,"first_lead":"any","twenty_eight":false,"ace_and_deuce":false,"going_out":"bidders"},"name":""},{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false},{"id":-2,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1},{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}],"known":{"-1":{"person":"member -1","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","names":["Ann"]},"-2":{"person":"member -2","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","names":["Bob"]}}},"pads":{},"totals":{"aliases":{"name ann":"member -1","name bob":"member -2"},"at":1798892803.0951943,"names":{"bot Clovis":"Clovis","member -1":"Ann","member -2":"Bob","bot Eula":"Eula"},"by_game":{"bourre":{"games":3,"people":{"member -1":{"played":3,"won":2,"streak":2,"longest":2,"figures":{"pots":3}},"member -2":{"played":3,"won":0,"streak":0,"longest":0,"figures":{}},"bot Clovis":{"played":3,"won":1,"streak":0,"longest":1,"figures":{"pots":3}},"bot Eula":{"played":3,"won":0,"streak":0,"longest":0,"figures":{}}},"partnerships":{},"peak":{"size":65,"player":{"person":"member -1","name":"Ann","member":-1,"level":null}}}}}}');
INSERT INTO "books" VALUES('bamt5avbquyc',343,'{"settled":{"version":273,"games":4,"settings":[{"kind":"ruled","game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":2,"must_trump":false,"first_lead":"any","twenty_eight":false,"ace_and_deuce":false,"going_out":"bidders"},"name":""},{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false},{"id":-2,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1},{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}],"known":{"-1":{"person":"member -1","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","names":["Ann"]},"-2":{"person":"member -2","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","names":["Bob"]}}},"latest":{"version":343,"games":4,"settings":[{"kind":"ruled","game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":2,"must_trump":false,"first_lead":"any","twenty_eight":false,"ace_and_deuce":false,"going_out":"bidders"},"name":""},{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false},{"id":-2,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1},{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]},{"kind":"book_set","kept":true,"removed":["2","4"],"merged":{"name cy":"name di"},"pads":["7262p7ebu4y5","fhqmupj4ambq"]}],"known":{"-1":{"person":"member -1","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","names":["Ann"]},"-2":{"person":"member -2","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","names":["Bob"]}}},"pads":{"7262p7ebu4y5":9,"fhqmupj4ambq":10},"totals":{"aliases":{"name ann":"member -1","name bob":"member -2","name cy":"name di"},"at":1798892801.87128,"names":{"member -2":"Bob","bot Eula":"Eula","member -1":"Ann","bot Clovis":"Clovis","name ann":"Ann","name bob":"Bob","name cy":"Cy","name di":"Di","name memere":"Mémère"},"by_game":{"pedro":{"games":4,"people":{"member -1":{"played":4,"won":4,"streak":4,"longest":4,"figures":{"made":1}},"bot Clovis":{"played":3,"won":3,"streak":3,"longest":3,"figures":{"made":3}},"member -2":{"played":4,"won":0,"streak":0,"longest":0,"figures":{"set":1,"made":1}},"bot Eula":{"played":3,"won":0,"streak":0,"longest":0,"figures":{"set":1,"made":1}},"name di":{"played":1,"won":1,"streak":1,"longest":1,"figures":{"made":1}}},"partnerships":{"bot Clovis\nmember -1":{"played":3,"won":3,"streak":3,"longest":3,"figures":{}},"bot Eula\nmember -2":{"played":3,"won":0,"streak":0,"longest":0,"figures":{}},"member -1\nname di":{"played":1,"won":1,"streak":1,"longest":1,"figures":{}},"member -2\nname di":{"played":1,"won":0,"streak":0,"longest":0,"figures":{}}},"peak":null},"bourre":{"games":1,"people":{"member -1":{"played":1,"won":0,"streak":0,"longest":0,"figures":{}},"member -2":{"played":1,"won":1,"streak":1,"longest":1,"figures":{"pots":1}},"name memere":{"played":1,"won":0,"streak":0,"longest":0,"figures":{"bourres":1}}},"partnerships":{},"peak":{"size":3,"player":{"person":"name bob","name":"Bob","member":null,"level":null}}}}}}');
INSERT INTO "books" VALUES('qqds7dksfepc',8,'{"settled":{"version":0,"games":0,"settings":[],"known":{}},"latest":{"version":8,"games":0,"settings":[{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":null},"name":""},{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1},{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]}],"known":{"-1":{"person":"member -1","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","names":["Ann"]}}},"pads":{},"totals":{"aliases":{"name ann":"member -1"},"at":0.0,"names":{},"by_game":{}}}');
INSERT INTO "books" VALUES('sgn93ng8p2xp',3,'{"settled":{"version":0,"games":0,"settings":[],"known":{}},"latest":{"version":3,"games":0,"settings":[{"kind":"ruled","game":"pedro","rules":{"min_bid":7,"forced_bid":7,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":null,"must_trump":false,"first_lead":"any","twenty_eight":false,"ace_and_deuce":false,"going_out":"bidders"},"name":""},{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false},{"id":-2,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1},{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}],"known":{"-1":{"person":"member -1","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","names":["Ann"]},"-2":{"person":"member -2","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","names":["Bob"]}}},"pads":{},"totals":{"aliases":{"name ann":"member -1","name bob":"member -2"},"at":0.0,"names":{},"by_game":{}}}');
CREATE TABLE entries (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	body TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "entries" VALUES('bamt5avbquyc',1,'ruled','{"kind":"ruled","game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":2,"must_trump":false,"first_lead":"any","twenty_eight":false,"ace_and_deuce":false,"going_out":"bidders"},"name":""}',1.79889280153435707088e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',2,'peopled','{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false},{"id":-2,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1}',1.79889280153435802455e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',3,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79889280153435921665e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',4,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79889280153436017031e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',5,'started','{"kind":"started","dealer":1}',1.79889280153436112406e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',6,'dealt','{"kind":"dealt","deck":"5s 4c 9c 3c 8h As 5h 6d Jd Qc 2d Kh Ad 8c 9h Qd 4d 7d Ts 4s Ac 3s Td 6s 6h Js Qh 9d Tc 2h 8d 4h 9s 3d Kd 8s Qs 2c Th 7s Kc Jh 5c 7c 5d 6c Ks 2s Jc Ah 3h 7h","reshuffle":null,"sitting_out":[]}',1.79889280153436207773e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',7,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280153436303139e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',8,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280153436422349e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',9,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280153436517716e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',10,'moved','{"kind":"moved","moves":["bid 6"],"member":-2}',1.79889280153436613082e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',11,'moved','{"kind":"moved","moves":["trump d"],"member":-2}',1.79889280153436708449e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',12,'moved','{"kind":"moved","moves":["keep Ah","keep Ks"],"member":-2}',1.79889280153436803815e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',13,'moved','{"kind":"moved","moves":["2d"],"member":-2}',1.79889280153436923025e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',14,'moved','{"kind":"moved","moves":["Ad"],"member":null}',1.79889280153437018392e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',15,'moved','{"kind":"moved","moves":["4d"],"member":null}',1.79889280153437113758e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',16,'moved','{"kind":"moved","moves":["5h"],"member":-1}',1.79889280153437209133e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',17,'moved','{"kind":"moved","moves":["2c"],"member":null}',1.798892801534373045e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',18,'moved','{"kind":"moved","moves":["5c"],"member":null}',1.79889280153437399866e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',19,'moved','{"kind":"moved","moves":["7c"],"member":-1}',1.79889280153437519076e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',20,'moved','{"kind":"moved","moves":["Td"],"member":-2}',1.79889280153437614443e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',21,'moved','{"kind":"moved","moves":["Kd"],"member":-2}',1.79889280153437709809e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',22,'moved','{"kind":"moved","moves":["7s"],"member":null}',1.79889280153437805176e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',23,'moved','{"kind":"moved","moves":["7d"],"member":null}',1.79889280153437900542e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',24,'moved','{"kind":"moved","moves":["6d"],"member":-1}',1.79889280153438019748e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',25,'moved','{"kind":"moved","moves":["Ks"],"member":-2}',1.79889280153438115114e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',26,'moved','{"kind":"moved","moves":["Qs"],"member":null}',1.79889280153438210494e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',27,'moved','{"kind":"moved","moves":["Jh"],"member":null}',1.7988928015343830586e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',28,'moved','{"kind":"moved","moves":["5d"],"member":-1}',1.79889280153438401227e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',29,'moved','{"kind":"moved","moves":["8d"],"member":-1}',1.79889280153438520432e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',30,'moved','{"kind":"moved","moves":["3d"],"member":-2}',1.79889280153438615799e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',31,'moved','{"kind":"moved","moves":["Th"],"member":null}',1.79889280153438711165e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',32,'moved','{"kind":"moved","moves":["9d"],"member":null}',1.79889280153438806532e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',33,'moved','{"kind":"moved","moves":["Qd"],"member":null}',1.79889280153438901898e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',34,'moved','{"kind":"moved","moves":["Jd"],"member":-1}',1.79889280153439021104e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',35,'moved','{"kind":"moved","moves":["Ah"],"member":-2}',1.7988928015343911647e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',36,'moved','{"kind":"moved","moves":["Kc"],"member":null}',1.7988928015343921185e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',37,'dealt','{"kind":"dealt","deck":"Ac 6h Jd Qh 8c 7c 7d Kh 6s 9h Ts As 4h Th 8d Td 6c Js Tc 7h 2s 5h 4c 4d Qc 8s Ad Kd 7s Kc Jc 4s 9c 5c 3d 8h 3s Ks 5d 3c 2c Qd Qs 3h Ah 2h 9d 5s 6d 2d Jh 9s","reshuffle":null,"sitting_out":[]}',1.79889280153439307216e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',38,'moved','{"kind":"moved","moves":["bid 6"],"member":null}',1.79889280153439402583e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',39,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280153439521789e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',40,'moved','{"kind":"moved","moves":["pass"],"member":-2}',1.79889280153439617155e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',41,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280153439712521e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',42,'moved','{"kind":"moved","moves":["trump d"],"member":null}',1.79889280153439807888e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',43,'moved','{"kind":"moved","moves":["keep Jh"],"member":null}',1.79889280153439903254e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',44,'moved','{"kind":"moved","moves":["Ad"],"member":null}',1.79889280153440022464e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',45,'moved','{"kind":"moved","moves":["Qd"],"member":-1}',1.79889280153440117831e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',46,'moved','{"kind":"moved","moves":["7d"],"member":-2}',1.79889280153440213206e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',47,'moved','{"kind":"moved","moves":["2d"],"member":null}',1.79889280153440308572e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',48,'moved','{"kind":"moved","moves":["3s"],"member":null}',1.79889280153440403939e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',49,'moved','{"kind":"moved","moves":["Qs"],"member":-1}',1.79889280153440523149e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',50,'moved','{"kind":"moved","moves":["5s"],"member":-2}',1.79889280153440618515e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',51,'moved','{"kind":"moved","moves":["5h"],"member":null}',1.79889280153440713882e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',52,'moved','{"kind":"moved","moves":["Jh"],"member":null}',1.79889280153440809248e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',53,'moved','{"kind":"moved","moves":["5d"],"member":null}',1.79889280153440904615e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',54,'moved','{"kind":"moved","moves":["Kd"],"member":-1}',1798892801.53441);
INSERT INTO "entries" VALUES('bamt5avbquyc',55,'moved','{"kind":"moved","moves":["2h"],"member":-2}',1.79889280153441119191e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',56,'moved','{"kind":"moved","moves":["2c"],"member":-1}',1.79889280153441214558e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',57,'moved','{"kind":"moved","moves":["3h"],"member":-2}',1.79889280153441309933e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',58,'moved','{"kind":"moved","moves":["3d"],"member":null}',1.79889280153441405299e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',59,'moved','{"kind":"moved","moves":["Ks"],"member":null}',1.79889280153441500666e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',60,'moved','{"kind":"moved","moves":["4d"],"member":null}',1.79889280153441619876e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',61,'moved','{"kind":"moved","moves":["8d"],"member":null}',1.79889280153441715242e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',62,'moved','{"kind":"moved","moves":["Td"],"member":-1}',1.79889280153441810609e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',63,'moved','{"kind":"moved","moves":["9d"],"member":-2}',1.79889280153441905975e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',64,'moved','{"kind":"moved","moves":["3c"],"member":-1}',1798892801.53442);
INSERT INTO "entries" VALUES('bamt5avbquyc',65,'moved','{"kind":"moved","moves":["Ah"],"member":-2}',1.79889280153442120547e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',66,'moved','{"kind":"moved","moves":["6d"],"member":null}',1.79889280153442215914e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',67,'moved','{"kind":"moved","moves":["Jd"],"member":null}',1.79889280153442311293e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',68,'tallied','{"kind":"tallied","wins":{"Ann":1,"Clovis":1}}',1.7988928015344240666e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',69,'cleared','{"kind":"cleared"}',1.79889280153442502026e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',70,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79889280153442621232e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',71,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79889280153442716598e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',72,'erased','{"kind":"erased"}',1.79889280153442811965e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',73,'erased','{"kind":"erased"}',1.79889280153442907331e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',74,'erased','{"kind":"erased"}',1798892801.53443);
INSERT INTO "entries" VALUES('bamt5avbquyc',75,'erased','{"kind":"erased"}',1.79889280153443121904e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',76,'erased','{"kind":"erased"}',1.7988928015344321727e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',77,'erased','{"kind":"erased"}',1.79889280153443312649e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',78,'erased','{"kind":"erased"}',1.79889280153443408016e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',79,'erased','{"kind":"erased"}',1.79889280153443503382e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',80,'erased','{"kind":"erased"}',1.79889280153443622588e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',81,'erased','{"kind":"erased"}',1.79889280153443717955e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',82,'erased','{"kind":"erased"}',1.79889280153443813321e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',83,'erased','{"kind":"erased"}',1.79889280153443908687e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',84,'erased','{"kind":"erased"}',1798892801.53444);
INSERT INTO "entries" VALUES('bamt5avbquyc',85,'erased','{"kind":"erased"}',1.79889280153444123264e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',86,'erased','{"kind":"erased"}',1.7988928015344421863e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',87,'erased','{"kind":"erased"}',1.79889280153444314006e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',88,'erased','{"kind":"erased"}',1.79889280153444409372e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',89,'erased','{"kind":"erased"}',1.79889280153444504738e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',90,'erased','{"kind":"erased"}',1.79889280153444600105e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',91,'erased','{"kind":"erased"}',1.79889280153444719315e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',92,'erased','{"kind":"erased"}',1.79889280153444814681e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',93,'erased','{"kind":"erased"}',1.79889280153444910048e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',94,'erased','{"kind":"erased"}',1798892801.53445);
INSERT INTO "entries" VALUES('bamt5avbquyc',95,'erased','{"kind":"erased"}',1.79889280153445100781e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',96,'erased','{"kind":"erased"}',1.79889280153445219991e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',97,'erased','{"kind":"erased"}',1.79889280153445315357e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',98,'erased','{"kind":"erased"}',1.79889280153445410732e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',99,'erased','{"kind":"erased"}',1.79889280153445506099e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',100,'erased','{"kind":"erased"}',1.79889280153445601465e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',101,'erased','{"kind":"erased"}',1.79889280153445720675e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',102,'erased','{"kind":"erased"}',1.79889280153445816042e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',103,'erased','{"kind":"erased"}',1.79889280153445911408e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',104,'erased','{"kind":"erased"}',1798892801.53446);
INSERT INTO "entries" VALUES('bamt5avbquyc',105,'erased','{"kind":"erased"}',1.79889280153446102141e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',106,'erased','{"kind":"erased"}',1.79889280153446221347e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',107,'erased','{"kind":"erased"}',1.79889280153446316713e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',108,'erased','{"kind":"erased"}',1.79889280153446412093e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',109,'erased','{"kind":"erased"}',1.79889280153446507459e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',110,'erased','{"kind":"erased"}',1.79889280153446602826e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',111,'erased','{"kind":"erased"}',1.79889280153446722032e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',112,'erased','{"kind":"erased"}',1.79889280153446817398e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',113,'erased','{"kind":"erased"}',1.79889280153446912764e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',114,'erased','{"kind":"erased"}',1798892801.53447);
INSERT INTO "entries" VALUES('bamt5avbquyc',115,'erased','{"kind":"erased"}',1.79889280153447103497e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',116,'erased','{"kind":"erased"}',1.79889280153447222703e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',117,'erased','{"kind":"erased"}',1.7988928015344731807e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',118,'erased','{"kind":"erased"}',1.79889280153447413449e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',119,'erased','{"kind":"erased"}',1.79889280153447508815e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',120,'erased','{"kind":"erased"}',1.79889280153447604182e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',121,'erased','{"kind":"erased"}',1.79889280153447723388e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',122,'erased','{"kind":"erased"}',1.79889280153447818754e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',123,'erased','{"kind":"erased"}',1.79889280153447914121e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',124,'erased','{"kind":"erased"}',1798892801.53448);
INSERT INTO "entries" VALUES('bamt5avbquyc',125,'erased','{"kind":"erased"}',1.79889280153448104853e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',126,'erased','{"kind":"erased"}',1.7988928015344820022e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',127,'erased','{"kind":"erased"}',1.7988928015344831943e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',128,'erased','{"kind":"erased"}',1.79889280153448414805e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',129,'erased','{"kind":"erased"}',1.79889280153448510172e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',130,'erased','{"kind":"erased"}',1.79889280153448605538e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',131,'erased','{"kind":"erased"}',1.79889280153448700904e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',132,'erased','{"kind":"erased"}',1.79889280153448820115e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',133,'erased','{"kind":"erased"}',1.79889280153448915481e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',134,'erased','{"kind":"erased"}',1798892801.53449);
INSERT INTO "entries" VALUES('bamt5avbquyc',135,'tallied','{"kind":"tallied","wins":{"Ann":1,"Clovis":1,"Bob":1,"Eula":1}}',1.79889280153449106214e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',136,'cleared','{"kind":"cleared"}',1.7988928015344920158e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',137,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.7988928015344932079e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',138,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79889280153449416157e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',139,'started','{"kind":"started","dealer":0}',1.79889280153449511532e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',140,'dealt','{"kind":"dealt","deck":"Th Qd 5c Tc Js 6h Kc 8h Td 8d 7s Ad 3d 8c 5s Ks Ts 2s 4d 6d 3h Ah 4h Jc 9d As 9s Qs Ac 2d Qh Kd Kh 5h 8s 4c 6c 3c Jd Qc 7h 4s 5d Jh 9c 6s 2c 2h 3s 7d 9h 7c","reshuffle":null,"sitting_out":[]}',1.79889280153449606898e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',141,'moved','{"kind":"moved","moves":["pass"],"member":-2}',1.79889280153449702265e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',142,'moved','{"kind":"moved","moves":["bid 8"],"member":null}',1.79889280153449821475e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',143,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280153449916841e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',144,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280153450012208e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',145,'moved','{"kind":"moved","moves":["trump s"],"member":null}',1.79889280153450107574e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',146,'moved','{"kind":"moved","moves":["keep 9h","keep 7c"],"member":-1}',1.79889280153450202941e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',147,'moved','{"kind":"moved","moves":["2s"],"member":null}',1.79889280153450322147e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',148,'moved','{"kind":"moved","moves":["4s"],"member":null}',1.79889280153450417513e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',149,'moved','{"kind":"moved","moves":["6s"],"member":-1}',1.79889280153450512892e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',150,'moved','{"kind":"moved","moves":["9s"],"member":-2}',1.79889280153450608259e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',151,'moved','{"kind":"moved","moves":["3c"],"member":-2}',1.79889280153450703625e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',152,'moved','{"kind":"moved","moves":["Jd"],"member":null}',1.79889280153450822831e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',153,'moved','{"kind":"moved","moves":["9c"],"member":null}',1.79889280153450918198e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',154,'moved','{"kind":"moved","moves":["7c"],"member":-1}',1.79889280153451013564e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',155,'moved','{"kind":"moved","moves":["5d"],"member":null}',1.7988928015345110893e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',156,'moved','{"kind":"moved","moves":["9h"],"member":-1}',1.79889280153451204297e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',157,'moved','{"kind":"moved","moves":["5c"],"member":-2}',1.79889280153451323503e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',158,'moved','{"kind":"moved","moves":["Ts"],"member":null}',1.79889280153451418869e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',159,'moved','{"kind":"moved","moves":["Qs"],"member":null}',1.79889280153451514249e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',160,'moved','{"kind":"moved","moves":["7h"],"member":null}',1.79889280153451609615e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',161,'moved','{"kind":"moved","moves":["3s"],"member":-1}',1.79889280153451704981e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',162,'moved','{"kind":"moved","moves":["As"],"member":-2}',1.79889280153451800348e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',163,'moved','{"kind":"moved","moves":["6c"],"member":-2}',1.79889280153451919554e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',164,'moved','{"kind":"moved","moves":["Ks"],"member":null}',1.7988928015345201492e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',165,'moved','{"kind":"moved","moves":["Qc"],"member":null}',1.79889280153452110286e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',166,'moved','{"kind":"moved","moves":["7s"],"member":-1}',1.79889280153452205653e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',167,'moved','{"kind":"moved","moves":["Js"],"member":null}',1.79889280153452301019e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',168,'moved','{"kind":"moved","moves":["Jh"],"member":null}',1.7988928015345242023e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',169,'moved','{"kind":"moved","moves":["8s"],"member":-1}',1.79889280153452515605e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',170,'moved','{"kind":"moved","moves":["5s"],"member":-2}',1.79889280153452610971e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',171,'took_back','{"kind":"took_back","steps":3}',1.79889280153452706337e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',172,'moved','{"kind":"moved","moves":["Jh"],"member":null}',1.79889280153452801704e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',173,'moved','{"kind":"moved","moves":["8s"],"member":-1}',1.79889280153452920914e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',174,'moved','{"kind":"moved","moves":["5s"],"member":-2}',1.79889280153453016281e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',175,'dealt','{"kind":"dealt","deck":"Ts 2s 3h Ad 5d 7c 3d 7h Jh Ah 5s Kd As 6c 3c Kc 8c 2d 9h 4d Jc 9s 2c Ac Qd 9c Qh 5c 4c Ks Th 8s 8d 5h 7s 9d 8h 4h 3s 2h Td Qc 6d Qs 6h 4s Tc 7d Jd Js 6s Kh","reshuffle":null,"sitting_out":[]}',1.79889280153453111647e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',176,'moved','{"kind":"moved","moves":["bid 7"],"member":null}',1.79889280153453207013e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',177,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.7988928015345330238e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',178,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.7988928015345342159e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',179,'moved','{"kind":"moved","moves":["pass"],"member":-2}',1.79889280153453516956e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',180,'moved','{"kind":"moved","moves":["trump s"],"member":null}',1.79889280153453612332e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',181,'moved','{"kind":"moved","moves":["keep Kh"],"member":-2}',1.79889280153453707698e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',182,'moved','{"kind":"moved","moves":["As"],"member":null}',1.79889280153453803064e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',183,'moved','{"kind":"moved","moves":["Ks"],"member":null}',1.79889280153453922275e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',184,'moved','{"kind":"moved","moves":["4s"],"member":-1}',1.79889280153454017641e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',185,'moved','{"kind":"moved","moves":["6s"],"member":-2}',1.79889280153454113007e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',186,'moved','{"kind":"moved","moves":["2s"],"member":null}',1.79889280153454208374e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',187,'moved','{"kind":"moved","moves":["5c"],"member":null}',1.7988928015345430374e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',188,'moved','{"kind":"moved","moves":["Qs"],"member":-1}',1.79889280153454422946e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',189,'moved','{"kind":"moved","moves":["7s"],"member":-2}',1.79889280153454518313e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',190,'moved','{"kind":"moved","moves":["6h"],"member":-1}',1.79889280153454613692e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',191,'moved','{"kind":"moved","moves":["Kh"],"member":-2}',1.79889280153454709058e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',192,'moved','{"kind":"moved","moves":["4h"],"member":null}',1.79889280153454804425e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',193,'moved','{"kind":"moved","moves":["2h"],"member":null}',1.79889280153454923631e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',194,'moved','{"kind":"moved","moves":["Js"],"member":-2}',1.79889280153455018997e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',195,'moved','{"kind":"moved","moves":["3s"],"member":null}',1.79889280153455114364e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',196,'moved','{"kind":"moved","moves":["6d"],"member":null}',1.7988928015345520973e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',197,'moved','{"kind":"moved","moves":["8s"],"member":-1}',1.79889280153455305096e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',198,'moved','{"kind":"moved","moves":["9s"],"member":-2}',1.79889280153455400463e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',199,'moved','{"kind":"moved","moves":["Ts"],"member":null}',1.79889280153455519669e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',200,'moved','{"kind":"moved","moves":["Td"],"member":null}',1.79889280153455615048e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',201,'moved','{"kind":"moved","moves":["7d"],"member":-1}',1.79889280153455710415e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',202,'moved','{"kind":"moved","moves":["8h"],"member":null}',1.79889280153455805781e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',203,'moved','{"kind":"moved","moves":["Qc"],"member":null}',1.79889280153455901147e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',204,'moved','{"kind":"moved","moves":["Tc"],"member":-1}',1.79889280153456020353e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',205,'moved','{"kind":"moved","moves":["5s"],"member":-2}',1.7988928015345611572e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',206,'tallied','{"kind":"tallied","wins":{"Ann":2,"Clovis":2,"Bob":1,"Eula":1}}',1.79889280153456211086e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',207,'cleared','{"kind":"cleared"}',1.79889280153456306452e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',208,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79889280153456401819e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',209,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79889280153456521029e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',210,'started','{"kind":"started","dealer":1}',1.79889280153456616404e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',211,'dealt','{"kind":"dealt","deck":"9d 9h Qs 3s 7s Tc Jh 7d Td 3c 6h Ad Th Ts 6c 4c 9c 2h Qh Ac 4s 8h Ah 6s 5s 4d Jd Qd 8c Kh 5h Kc 5c 2d 3d 7h 8s 9s 6d 5d 3h 4h 8d Jc Ks Js 7c 2s As 2c Kd Qc","reshuffle":null,"sitting_out":[]}',1.79889280153456711771e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',212,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280153456807137e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',213,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280153456902503e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',214,'moved','{"kind":"moved","moves":["bid 6"],"member":-1}',1.79889280153457021714e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',215,'moved','{"kind":"moved","moves":["bid 7"],"member":-2}',1.7988928015345711708e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',216,'moved','{"kind":"moved","moves":["trump h"],"member":-2}',1.79889280153457212447e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',217,'moved','{"kind":"moved","moves":["keep As","keep Kd"],"member":-2}',1.79889280153457307813e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',218,'moved','{"kind":"moved","moves":["Ah"],"member":-2}',1.79889280153457403179e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',219,'moved','{"kind":"moved","moves":["9h"],"member":null}',1.7988928015345752239e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',220,'moved','{"kind":"moved","moves":["2h"],"member":null}',1.79889280153457617756e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',221,'moved','{"kind":"moved","moves":["Qh"],"member":-1}',1.79889280153457713131e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',222,'moved','{"kind":"moved","moves":["6h"],"member":-2}',1.79889280153457808497e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',223,'moved','{"kind":"moved","moves":["Th"],"member":null}',1.79889280153457903864e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',224,'moved','{"kind":"moved","moves":["Kh"],"member":null}',1.79889280153458023074e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',225,'moved','{"kind":"moved","moves":["Jh"],"member":-1}',1.79889280153458118441e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',226,'moved','{"kind":"moved","moves":["8d"],"member":null}',1.79889280153458213807e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',227,'moved','{"kind":"moved","moves":["5h"],"member":-1}',1.79889280153458309173e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',228,'moved','{"kind":"moved","moves":["Kd"],"member":-2}',1.7988928015345840454e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',229,'moved','{"kind":"moved","moves":["6d"],"member":null}',1.79889280153458499906e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',230,'moved','{"kind":"moved","moves":["7c"],"member":-1}',1.79889280153458619112e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',231,'moved','{"kind":"moved","moves":["As"],"member":-2}',1.79889280153458714492e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',232,'moved','{"kind":"moved","moves":["5d"],"member":null}',1.79889280153458809858e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',233,'moved','{"kind":"moved","moves":["Jc"],"member":null}',1.79889280153458905224e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',234,'moved','{"kind":"moved","moves":["8s"],"member":null}',1798892801.53459);
INSERT INTO "entries" VALUES('bamt5avbquyc',235,'moved','{"kind":"moved","moves":["3h"],"member":null}',1.79889280153459119797e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',236,'moved','{"kind":"moved","moves":["Js"],"member":-1}',1.79889280153459215163e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',237,'moved','{"kind":"moved","moves":["7h"],"member":-2}',1.7988928015345931053e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',238,'moved','{"kind":"moved","moves":["8h"],"member":-2}',1.79889280153459405896e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',239,'moved','{"kind":"moved","moves":["9s"],"member":null}',1.79889280153459501262e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',240,'moved','{"kind":"moved","moves":["4h"],"member":null}',1.79889280153459620468e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',241,'moved','{"kind":"moved","moves":["Ks"],"member":-1}',1.79889280153459715848e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',242,'dealt','{"kind":"dealt","deck":"2d 3d Js 8d Kc 3s 4d 8c 4c 4h Kd 8h Qc Jc 8s Td 7h 5d 6c Th Tc Qh Qs 9d 9s Ts As Jd 6h 2h 7d 6d 5h 3c 6s 9h 5c 7s 3h Kh 9c Qd Ad 7c 5s Ac Jh 2s Ks 4s Ah 2c","reshuffle":null,"sitting_out":[]}',1.79889280153459811214e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',243,'moved','{"kind":"moved","moves":["bid 8"],"member":null}',1.7988928015345990658e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',244,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1798892801.5346);
INSERT INTO "entries" VALUES('bamt5avbquyc',245,'moved','{"kind":"moved","moves":["pass"],"member":-2}',1.79889280153460121153e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',246,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280153460216519e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',247,'moved','{"kind":"moved","moves":["trump s"],"member":null}',1.79889280153460311886e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',248,'moved','{"kind":"moved","moves":["As"],"member":null}',1.79889280153460407252e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',249,'moved','{"kind":"moved","moves":["3s"],"member":-1}',1.79889280153460502618e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',250,'moved','{"kind":"moved","moves":["5s"],"member":-2}',1.79889280153460621829e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',251,'moved','{"kind":"moved","moves":["4s"],"member":null}',1.79889280153460717204e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',252,'moved','{"kind":"moved","moves":["8s"],"member":null}',1.7988928015346081257e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',253,'moved','{"kind":"moved","moves":["7s"],"member":-1}',1.79889280153460907937e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',254,'moved','{"kind":"moved","moves":["2s"],"member":-2}',1798892801.53461);
INSERT INTO "entries" VALUES('bamt5avbquyc',255,'moved','{"kind":"moved","moves":["6s"],"member":null}',1.79889280153461122513e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',256,'moved','{"kind":"moved","moves":["9s"],"member":null}',1.7988928015346121788e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',257,'moved','{"kind":"moved","moves":["3h"],"member":-1}',1.79889280153461313246e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',258,'moved','{"kind":"moved","moves":["7c"],"member":-2}',1.79889280153461408612e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',259,'moved','{"kind":"moved","moves":["Qs"],"member":null}',1.79889280153461503979e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',260,'moved','{"kind":"moved","moves":["Ks"],"member":null}',1.79889280153461623189e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',261,'moved','{"kind":"moved","moves":["Ts"],"member":null}',1.79889280153461718556e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',262,'moved','{"kind":"moved","moves":["9c"],"member":-1}',1.79889280153461813931e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',263,'moved','{"kind":"moved","moves":["Jh"],"member":-2}',1.79889280153461909297e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',264,'moved','{"kind":"moved","moves":["2c"],"member":null}',1798892801.53462);
INSERT INTO "entries" VALUES('bamt5avbquyc',265,'moved','{"kind":"moved","moves":["5c"],"member":null}',1.7988928015346210003e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',266,'moved','{"kind":"moved","moves":["Qd"],"member":-1}',1.7988928015346221924e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',267,'moved','{"kind":"moved","moves":["Ac"],"member":-2}',1.79889280153462314607e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',268,'moved','{"kind":"moved","moves":["Js"],"member":null}',1.79889280153462409973e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',269,'moved','{"kind":"moved","moves":["Kh"],"member":-1}',1.79889280153462505339e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',270,'moved','{"kind":"moved","moves":["Ad"],"member":-2}',1.79889280153462600706e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',271,'moved','{"kind":"moved","moves":["Ah"],"member":null}',1.79889280153462719912e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',272,'tallied','{"kind":"tallied","wins":{"Ann":3,"Clovis":3,"Bob":1,"Eula":1}}',1.79889280153462815291e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',273,'cleared','{"kind":"cleared"}',1.79889280153462910658e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',274,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1798892801.53463);
INSERT INTO "entries" VALUES('bamt5avbquyc',275,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.7988928015346310139e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',276,'started','{"kind":"started","dealer":0}',1.79889280153463220596e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',277,'dealt','{"kind":"dealt","deck":"5c Kh 5d Ts 4h 9c 3d 7s 3c Jh Kd 7c 4s 6d 6s 8c Jc Qs 9s Ac 8s 2s Tc 5h Js 2d 3s Ad 6h 7d Qh 9d Ah 8d Ks Qc Qd 2h Kc 4d 5s 9h Th 2c As Td 4c 6c 3h 7h 8h Jd","reshuffle":null,"sitting_out":[]}',1.79889280153463315963e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',278,'moved','{"kind":"moved","moves":["pass"],"member":-2}',1.79889280153463411329e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',279,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280153463506695e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',280,'moved','{"kind":"moved","moves":["bid 6"],"member":null}',1.79889280153463602062e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',281,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280153463721268e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',282,'moved','{"kind":"moved","moves":["trump h"],"member":null}',1.79889280153463816647e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',283,'moved','{"kind":"moved","moves":["Ah"],"member":null}',1.79889280153463912014e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',284,'moved','{"kind":"moved","moves":["3h"],"member":-1}',1798892801.53464);
INSERT INTO "entries" VALUES('bamt5avbquyc',285,'moved','{"kind":"moved","moves":["5d"],"member":-2}',1.79889280153464102746e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',286,'moved','{"kind":"moved","moves":["4h"],"member":null}',1.79889280153464221952e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',287,'moved','{"kind":"moved","moves":["4c"],"member":null}',1.79889280153464317319e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',288,'moved','{"kind":"moved","moves":["5h"],"member":-1}',1.79889280153464412685e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',289,'moved','{"kind":"moved","moves":["Kc"],"member":-2}',1.79889280153464508052e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',290,'moved','{"kind":"moved","moves":["2c"],"member":null}',1.79889280153464603418e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',291,'moved','{"kind":"moved","moves":["Jd"],"member":-1}',1.79889280153464722628e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',292,'moved','{"kind":"moved","moves":["4d"],"member":-2}',1.79889280153464818003e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',293,'moved','{"kind":"moved","moves":["5s"],"member":null}',1.7988928015346491337e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',294,'moved','{"kind":"moved","moves":["Td"],"member":null}',1798892801.53465);
INSERT INTO "entries" VALUES('bamt5avbquyc',295,'moved','{"kind":"moved","moves":["7h"],"member":-1}',1.79889280153465104103e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',296,'moved','{"kind":"moved","moves":["2h"],"member":-2}',1.79889280153465223313e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',297,'moved','{"kind":"moved","moves":["6h"],"member":null}',1.79889280153465318679e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',298,'moved','{"kind":"moved","moves":["Qh"],"member":null}',1.79889280153465414046e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',299,'moved','{"kind":"moved","moves":["6c"],"member":null}',1.79889280153465509412e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',300,'moved','{"kind":"moved","moves":["8h"],"member":-1}',1.79889280153465604778e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',301,'moved','{"kind":"moved","moves":["Qd"],"member":-2}',1.79889280153465700145e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',302,'moved','{"kind":"moved","moves":["Th"],"member":null}',1.79889280153465819355e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',303,'moved','{"kind":"moved","moves":["9h"],"member":null}',1.7988928015346591473e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',304,'moved','{"kind":"moved","moves":["As"],"member":null}',1798892801.53466);
INSERT INTO "entries" VALUES('bamt5avbquyc',305,'moved','{"kind":"moved","moves":["Jh"],"member":-1}',1.79889280153466105463e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',306,'moved','{"kind":"moved","moves":["Kh"],"member":-2}',1.79889280153466200829e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',307,'dealt','{"kind":"dealt","deck":"Kh Ah Js 3h 2c Jc 9c 7c 4s 7h Qd Jh 9s Td 9h 5s 6s 4h 5d 3s Ac Tc 8s Th 2d Ad Qs 8d 3d 6h 5h 7s Qc Qh 8h 6d Kd 2s 8c 6c 2h 5c Ts 4d Jd 9d 4c 7d Ks As 3c Kc","reshuffle":null,"sitting_out":[]}',1.7988928015346632004e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',308,'moved','{"kind":"moved","moves":["bid 7"],"member":null}',1.79889280153466415406e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',309,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280153466510773e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',310,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280153466606139e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',311,'moved','{"kind":"moved","moves":["pass"],"member":-2}',1.79889280153466701505e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',312,'moved','{"kind":"moved","moves":["trump h"],"member":null}',1.79889280153466820711e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',313,'moved','{"kind":"moved","moves":["keep As"],"member":-2}',1.79889280153466916091e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',314,'moved','{"kind":"moved","moves":["Ah"],"member":null}',1798892801.53467);
INSERT INTO "entries" VALUES('bamt5avbquyc',315,'moved','{"kind":"moved","moves":["2h"],"member":null}',1.79889280153467106823e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',316,'moved','{"kind":"moved","moves":["5d"],"member":-1}',1.7988928015346720219e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',317,'moved','{"kind":"moved","moves":["7h"],"member":-2}',1.79889280153467321396e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',318,'moved','{"kind":"moved","moves":["Kh"],"member":null}',1.79889280153467416762e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',319,'moved','{"kind":"moved","moves":["3h"],"member":null}',1.79889280153467512129e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',320,'moved','{"kind":"moved","moves":["5h"],"member":-1}',1.79889280153467607495e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',321,'moved','{"kind":"moved","moves":["8h"],"member":-2}',1.79889280153467702861e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',322,'moved','{"kind":"moved","moves":["2s"],"member":null}',1.79889280153467822067e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',323,'moved','{"kind":"moved","moves":["5c"],"member":null}',1.79889280153467917447e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',324,'moved','{"kind":"moved","moves":["Ts"],"member":-1}',1.79889280153468012813e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',325,'moved','{"kind":"moved","moves":["As"],"member":-2}',1.7988928015346810818e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',326,'moved','{"kind":"moved","moves":["Qh"],"member":-2}',1.79889280153468203546e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',327,'moved','{"kind":"moved","moves":["9h"],"member":null}',1.79889280153468322752e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',328,'moved','{"kind":"moved","moves":["4h"],"member":null}',1.79889280153468418118e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',329,'moved','{"kind":"moved","moves":["4d"],"member":-1}',1.79889280153468513485e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',330,'moved','{"kind":"moved","moves":["Jh"],"member":-2}',1.79889280153468608851e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',331,'moved','{"kind":"moved","moves":["8c"],"member":null}',1.79889280153468704218e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',332,'moved','{"kind":"moved","moves":["6h"],"member":null}',1.79889280153468823428e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',333,'moved','{"kind":"moved","moves":["9d"],"member":-1}',1.79889280153468918803e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',334,'moved','{"kind":"moved","moves":["Th"],"member":-2}',1.79889280153469014169e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',335,'moved','{"kind":"moved","moves":["Kd"],"member":null}',1.79889280153469109536e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',336,'moved','{"kind":"moved","moves":["6c"],"member":null}',1.79889280153469204902e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',337,'moved','{"kind":"moved","moves":["Jd"],"member":-1}',1.79889280153469300269e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',338,'book_set','{"kind":"book_set","kept":true,"removed":[],"merged":{},"pads":[]}',1.79889280153469419479e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',339,'book_set','{"kind":"book_set","kept":true,"removed":[],"merged":{},"pads":["7262p7ebu4y5"]}',1.79889280224737834932e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',340,'book_set','{"kind":"book_set","kept":true,"removed":[],"merged":{},"pads":["7262p7ebu4y5","fhqmupj4ambq"]}',1.7988928022808315754e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',341,'book_set','{"kind":"book_set","kept":true,"removed":[],"merged":{"name cy":"name di"},"pads":["7262p7ebu4y5","fhqmupj4ambq"]}',1.79889280232989335053e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',342,'book_set','{"kind":"book_set","kept":true,"removed":["2"],"merged":{"name cy":"name di"},"pads":["7262p7ebu4y5","fhqmupj4ambq"]}',1.79889280239865756039e+09);
INSERT INTO "entries" VALUES('bamt5avbquyc',343,'book_set','{"kind":"book_set","kept":true,"removed":["2","4"],"merged":{"name cy":"name di"},"pads":["7262p7ebu4y5","fhqmupj4ambq"]}',1.79889280300896048543e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',1,'ruled','{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":200,"ante":5,"dealer_antes":false,"trump_card":"dealer","dealer_plays_ace":false,"need_trump":true,"widow":true,"widow_price":5,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":false,"must_beat":false,"cinch":"none","penalty":25,"pot_limit":null,"ante_waivers":false,"rebuy":false,"until":"last_standing","hands":3},"name":""}',1.79889280309500026707e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',2,'peopled','{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false},{"id":-2,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1}',1.79889280309500122073e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',3,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79889280309500241283e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',4,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.7988928030950033665e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',5,'started','{"kind":"started","dealer":0}',1.79889280309500432016e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',6,'dealt','{"kind":"dealt","deck":"Qd Qs 9c As 3c 8h Qh 7d 9s Kc Ks 2d Tc 3d Kh 5s 9h Ah Ad Qc 7h 3h 4s Ac 2s 8c Kd 8s 2h Jh 6d 7c 3s 5h Jc 9d 7s Th Js 4d 5c 4c 6s 6c 2c 5d 6h Jd 4h Ts Td 8d","reshuffle":"Ac 3d Qh 6c 4d Th 4s Ts Js 2c 4h 2d Jd 9s Qc 9c 9d Jc Kc 5d 3c 5s 7h 3s 8h 6h 3h Jh 7c 7s 8s 2h Ah Qd Tc Ks 8c 2s Kh Td 6s Ad 5c Kd 8d As 5h 6d 4c 9h Qs 7d","sitting_out":[]}',1.79889280309500527383e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',7,'moved','{"kind":"moved","moves":["stay"],"member":-2}',1.79889280309500622749e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',8,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280309500741955e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',9,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280309500837321e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',10,'moved','{"kind":"moved","moves":["stay"],"member":-1}',1.79889280309500932688e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',11,'moved','{"kind":"moved","moves":["draw Qd 9h 9s"],"member":-2}',1.79889280309501028067e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',12,'moved','{"kind":"moved","moves":["draw 3d 8h Qs"],"member":null}',1.79889280309501123434e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',13,'moved','{"kind":"moved","moves":["draw 2d 7d 5s"],"member":-1}',1.79889280309501242639e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',14,'moved','{"kind":"moved","moves":["Kd"],"member":-2}',1.79889280309501338006e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',15,'moved','{"kind":"moved","moves":["6d"],"member":null}',1.79889280309501433372e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',16,'moved','{"kind":"moved","moves":["7c"],"member":-1}',1.79889280309501528739e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',17,'moved','{"kind":"moved","moves":["As"],"member":-1}',1.79889280309501624105e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',18,'moved','{"kind":"moved","moves":["8s"],"member":-2}',1.79889280309501719472e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',19,'moved','{"kind":"moved","moves":["Kc"],"member":null}',1.79889280309501838677e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',20,'moved','{"kind":"moved","moves":["Ah"],"member":null}',1.79889280309501934044e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',21,'moved','{"kind":"moved","moves":["5h"],"member":-1}',1.79889280309502029423e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',22,'moved','{"kind":"moved","moves":["3c"],"member":-2}',1.7988928030950212479e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',23,'moved','{"kind":"moved","moves":["Tc"],"member":-2}',1.79889280309502220156e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',24,'moved','{"kind":"moved","moves":["2h"],"member":null}',1.79889280309502339362e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',25,'moved','{"kind":"moved","moves":["Qc"],"member":-1}',1.79889280309502434728e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',26,'moved','{"kind":"moved","moves":["3s"],"member":-1}',1.79889280309502530095e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',27,'moved','{"kind":"moved","moves":["8c"],"member":-2}',1.79889280309502625461e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',28,'moved','{"kind":"moved","moves":["Jh"],"member":null}',1.79889280309502720828e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',29,'dealt','{"kind":"dealt","deck":"Qs 4h 7s 9h Ac 7h Td 2c Ah 8h 3d 5h Jh 9c Qh Jd Kc 5c 6c 6s Jc 5s 2d Qc As Th 2s Kh Qd 6h Js 8d Kd 5d Ks 7d 2h 4s 3c 3h 4d Ad 9s 8s 4c 3s Tc 6d 9d Ts 8c 7c","reshuffle":"4s 3d 2s Td 4d 9c 5s 2h 6h Js 4h Qs 7d 4c 5c Ad 3c 8d Jd Ac 8s 9s 9d 7s 3h 5d Kd 6d As Jc 7h Tc Qd 9h 2c Qh 2d Ts 7c 5h Jh Kh 8c Th Ks 3s 8h Kc 6s 6c Ah Qc","sitting_out":[]}',1.79889280309502840038e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',30,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280309502935404e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',31,'moved','{"kind":"moved","moves":["widow"],"member":null}',1.79889280309503030779e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',32,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280309503126146e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',33,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280309503221512e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',34,'moved','{"kind":"moved","moves":["pass"],"member":-2}',1.79889280309503340722e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',35,'moved','{"kind":"moved","moves":["draw Kc Jh"],"member":null}',1.79889280309503436089e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',36,'moved','{"kind":"moved","moves":["draw Jc Qc 2d"],"member":null}',1.79889280309503531455e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',37,'moved','{"kind":"moved","moves":["Ac"],"member":null}',1.79889280309503626822e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',38,'moved','{"kind":"moved","moves":["5s"],"member":null}',1.79889280309503722188e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',39,'moved','{"kind":"moved","moves":["As"],"member":null}',1.79889280309503841398e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',40,'moved','{"kind":"moved","moves":["2s"],"member":null}',1.79889280309503936765e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',41,'moved','{"kind":"moved","moves":["Kh"],"member":null}',1.7988928030950403214e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',42,'moved','{"kind":"moved","moves":["Ah"],"member":null}',1.79889280309504127506e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',43,'moved','{"kind":"moved","moves":["Th"],"member":null}',1.79889280309504222873e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',44,'moved','{"kind":"moved","moves":["6h"],"member":null}',1.79889280309504342083e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',45,'moved','{"kind":"moved","moves":["Qs"],"member":null}',1.79889280309504437449e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',46,'moved','{"kind":"moved","moves":["Qd"],"member":null}',1.79889280309504532816e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',47,'dealt','{"kind":"dealt","deck":"7h 9c 4h 3c Kc 4s 9h Qh 5s 9s 5h Qd Ad Qs Ac 8h 8c Ts 2h Jd Td 7s Jc 9d 6d 2s Jh Qc 6h Ks 5d 2c 3s 8s Th 5c 8d Js Kh 6s 4d 6c Kd 3h Ah 7c 7d As 2d 3d 4c Tc","reshuffle":"Jc 5d Qd 3s Kh 4h 3h 7c Td Jh Tc 4s 5s Th Kc 2h 9h 9c 8h 5c Kd Ac 4c 6h Ks 7s 9s Js 2d 2c Ts 3c 3d 5h 7h Qs 6s 9d 2s 4d Jd Ah 8c 7d Ad 6c 8s Qc As Qh 8d 6d","sitting_out":[]}',1.79889280309504628182e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',48,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280309504723549e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',49,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280309504842754e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',50,'moved','{"kind":"moved","moves":["pass"],"member":-2}',1.79889280309504938121e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',51,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280309505033487e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',52,'moved','{"kind":"moved","moves":["draw 8c Kc 7h 5s"],"member":null}',1.79889280309505128867e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',53,'moved','{"kind":"moved","moves":["draw 3c 8h Qh"],"member":null}',1.79889280309505224233e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',54,'moved','{"kind":"moved","moves":["Ad"],"member":null}',1.798892803095053196e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',55,'moved','{"kind":"moved","moves":["5d"],"member":null}',1.79889280309505438805e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',56,'moved','{"kind":"moved","moves":["Qc"],"member":null}',1.79889280309505534172e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',57,'moved','{"kind":"moved","moves":["2c"],"member":null}',1.79889280309505629538e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',58,'moved','{"kind":"moved","moves":["Jh"],"member":null}',1.79889280309505724905e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',59,'moved','{"kind":"moved","moves":["Jd"],"member":null}',1.79889280309505820271e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',60,'moved','{"kind":"moved","moves":["Ks"],"member":null}',1.79889280309505939477e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',61,'moved','{"kind":"moved","moves":["2s"],"member":null}',1.79889280309506034843e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',62,'moved','{"kind":"moved","moves":["Qd"],"member":null}',1.79889280309506130223e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',63,'moved','{"kind":"moved","moves":["6h"],"member":null}',1.79889280309506225589e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',64,'tallied','{"kind":"tallied","wins":{"Clovis":1}}',1.79889280309506320956e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',65,'cleared','{"kind":"cleared"}',1.79889280309506440162e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',66,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79889280309506535528e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',67,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79889280309506630894e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',68,'started','{"kind":"started","dealer":1}',1.79889280309506726261e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',69,'dealt','{"kind":"dealt","deck":"Qh Qd 5s Ks Tc 4h 8d 3d 3h Ac Th 3s 4s 5c 6s 6h 9h 5d 5h Kc Qs As 6d 2s 7d Kd Js Ad 4d Ah 9s Jh Ts 2h Qc 7s 2d Kh 9d 9c 3c 7h 7c 8s Td 4c 2c Jd Jc 6c 8c 8h","reshuffle":"3d Tc Qs 7c 4h Jh 3h Js 5h 5s 9c Th Td Kd As 5c Jd 7d Ts 3c 7h 5d 2h Ks Ad 9s 8d 6h Ac 4s 9h Qd 6s 9d 7s 4c Qc Ah 4d 6c 2d Jc 8c 3s 8h Kh Kc Qh 6d 8s 2s 2c","sitting_out":[]}',1.79889280309506821627e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',70,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280309506940837e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',71,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280309507036204e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',72,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280309507131579e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',73,'moved','{"kind":"moved","moves":["stay"],"member":-2}',1.79889280309507226945e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',74,'moved','{"kind":"moved","moves":["draw 3h 9h Qh 4s"],"member":null}',1.79889280309507322312e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',75,'moved','{"kind":"moved","moves":["draw 5d Qd 4h"],"member":null}',1.79889280309507441522e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',76,'moved','{"kind":"moved","moves":["draw 3d 6h 3s Ks"],"member":-2}',1.79889280309507536888e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',77,'moved','{"kind":"moved","moves":["Ad"],"member":null}',1.79889280309507632255e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',78,'moved','{"kind":"moved","moves":["5c"],"member":null}',1.79889280309507727621e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',79,'moved','{"kind":"moved","moves":["Qc"],"member":-2}',1.79889280309507822988e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',80,'moved','{"kind":"moved","moves":["Ts"],"member":-2}',1.79889280309507942198e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',81,'moved','{"kind":"moved","moves":["Js"],"member":null}',1.79889280309508037564e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',82,'moved','{"kind":"moved","moves":["9s"],"member":null}',1.79889280309508132939e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',83,'moved','{"kind":"moved","moves":["Kd"],"member":null}',1.79889280309508228306e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',84,'moved','{"kind":"moved","moves":["Ac"],"member":null}',1.79889280309508323672e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',85,'moved','{"kind":"moved","moves":["2h"],"member":-2}',1.79889280309508442882e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',86,'moved','{"kind":"moved","moves":["Ah"],"member":null}',1.79889280309508538249e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',87,'moved','{"kind":"moved","moves":["Kc"],"member":-2}',1.79889280309508633615e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',88,'moved','{"kind":"moved","moves":["4d"],"member":null}',1.79889280309508728982e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',89,'moved','{"kind":"moved","moves":["7s"],"member":-2}',1.79889280309508824348e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',90,'moved','{"kind":"moved","moves":["Tc"],"member":null}',1.79889280309508919715e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',91,'moved','{"kind":"moved","moves":["Jh"],"member":null}',1.7988928030950903892e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',92,'dealt','{"kind":"dealt","deck":"4c 5d 8d 6s 2d 3c 5c Kc 7h Qs Tc Ks 7c 7d Ac Jc Kd 6c 2s 9h 2c Ts 9c 3h As 3s 9d 4d 2h Td 9s 8h 4s Jd 7s Ad Qc Ah 5h Qd Jh 8c 4h Th Qh 3d 8s Js 6h 5s Kh 6d","reshuffle":"Kh 8s Qs Ks 6c Qc 5c 9s Jc 9h Qd Jd 8h 3s 7h Ad 3c Ts 7d Ah 4d Th 9c 2h 6d 2d Kd Jh 4c Js Tc 6h 5h Qh Td 6s 5s Kc 9d 2c 3d 7c Ac As 4h 4s 5d 7s 3h 2s 8c 8d","sitting_out":[]}',1.79889280309509134287e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',93,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280309509229666e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',94,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280309509325033e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',95,'moved','{"kind":"moved","moves":["widow"],"member":-2}',1.79889280309509420399e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',96,'moved','{"kind":"moved","moves":["stay"],"member":-2}',1.79889280309509539605e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',97,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280309509634971e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',98,'moved','{"kind":"moved","moves":["draw 4c 7c 2d Kd"],"member":null}',1.79889280309509730338e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',99,'moved','{"kind":"moved","moves":["draw 2c 9c Ts"],"member":-2}',1.79889280309509825704e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',100,'moved','{"kind":"moved","moves":["draw Jc Kc 6s Ks"],"member":null}',1.79889280309509921071e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',101,'moved','{"kind":"moved","moves":["9d"],"member":null}',1.79889280309510040277e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',102,'moved','{"kind":"moved","moves":["Td"],"member":-2}',1.79889280309510135643e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',103,'moved','{"kind":"moved","moves":["Jd"],"member":null}',1.79889280309510231022e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',104,'moved','{"kind":"moved","moves":["Ad"],"member":null}',1.79889280309510326389e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',105,'moved','{"kind":"moved","moves":["4d"],"member":null}',1.79889280309510421755e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',106,'moved','{"kind":"moved","moves":["3h"],"member":-2}',1.79889280309510540961e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',107,'moved','{"kind":"moved","moves":["As"],"member":-2}',1.79889280309510636328e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',108,'moved','{"kind":"moved","moves":["4s"],"member":null}',1.79889280309510731694e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',109,'moved','{"kind":"moved","moves":["3s"],"member":null}',1.7988928030951082706e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',110,'moved','{"kind":"moved","moves":["9s"],"member":-2}',1.79889280309510922427e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',111,'moved','{"kind":"moved","moves":["7s"],"member":null}',1.79889280309511041637e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',112,'moved','{"kind":"moved","moves":["2h"],"member":null}',1.79889280309511137003e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',113,'moved','{"kind":"moved","moves":["7h"],"member":null}',1.79889280309511232379e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',114,'moved','{"kind":"moved","moves":["8h"],"member":-2}',1.79889280309511327745e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',115,'moved','{"kind":"moved","moves":["9h"],"member":null}',1.79889280309511423111e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',116,'dealt','{"kind":"dealt","deck":"2s 5s 6s 3c Kc 9c Td Qs 4d 2d 6c Qd Kd Kh 8s Ks 9d Tc Ts 8d 6d 4h 3s 7c 6h Ah Jh Qc 4s 2c Jd 4c 7d 9h As 8h 7h Th 7s 3h Ac 5c Ad 5h 9s 8c 5d Jc Qh 3d Js 2h","reshuffle":"8h Qs 2d Kc 3s 8s Jd 6h 4c As 9c 5c 3d 6s Qc Qh 3c 6c 9d Jc 2h Ts 5h 9h 8c Ah 7h 8d Td Ks Kh Ac 2s 4s 7s 3h Th Qd Kd Ad 5s Js 4d Jh 2c 7d 4h 9s 6d 5d 7c Tc","sitting_out":[]}',1.79889280309511542322e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',117,'moved','{"kind":"moved","moves":["stay"],"member":-1}',1.79889280309511637688e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',118,'moved','{"kind":"moved","moves":["pass"],"member":-2}',1.79889280309511733054e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',119,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280309511828421e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',120,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280309511923787e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',121,'moved','{"kind":"moved","moves":["draw Kc 2s"],"member":-1}',1.79889280309512042997e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',122,'moved','{"kind":"moved","moves":["draw 6c 6s 8s Ts"],"member":null}',1.79889280309512138364e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',123,'moved','{"kind":"moved","moves":["draw 3c Qs Ks"],"member":null}',1.79889280309512233739e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',124,'moved','{"kind":"moved","moves":["Ah"],"member":-1}',1.79889280309512329105e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',125,'moved','{"kind":"moved","moves":["Td"],"member":null}',1.79889280309512424472e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',126,'moved','{"kind":"moved","moves":["9h"],"member":null}',1.79889280309512519838e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',127,'moved','{"kind":"moved","moves":["Qc"],"member":null}',1.79889280309512639048e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',128,'moved','{"kind":"moved","moves":["4c"],"member":null}',1.79889280309512734415e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',129,'moved','{"kind":"moved","moves":["4d"],"member":-1}',1.79889280309512829781e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',130,'moved','{"kind":"moved","moves":["Jh"],"member":-1}',1.79889280309512925148e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',131,'moved','{"kind":"moved","moves":["Jd"],"member":null}',1.79889280309513020514e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',132,'moved','{"kind":"moved","moves":["Qd"],"member":null}',1.7988928030951313972e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',133,'moved','{"kind":"moved","moves":["8d"],"member":null}',1.79889280309513235086e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',134,'moved','{"kind":"moved","moves":["9d"],"member":-1}',1.79889280309513330466e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',135,'moved','{"kind":"moved","moves":["2c"],"member":null}',1.79889280309513425832e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',136,'moved','{"kind":"moved","moves":["Kd"],"member":-1}',1.79889280309513521199e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',137,'moved','{"kind":"moved","moves":["4s"],"member":null}',1.79889280309513640405e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',138,'moved','{"kind":"moved","moves":["7d"],"member":null}',1.79889280309513735771e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',139,'tallied','{"kind":"tallied","wins":{"Clovis":1,"Ann":1}}',1.79889280309513831137e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',140,'cleared','{"kind":"cleared"}',1.79889280309513926504e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',141,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.7988928030951402187e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',142,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79889280309514141076e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',143,'started','{"kind":"started","dealer":3}',1.79889280309514236443e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',144,'dealt','{"kind":"dealt","deck":"8s Jh Th 7d Kd Jc 4h 6h Td Tc Kh Ks 6d 2d Qs Js 5s Qd Ad 9c 6s 7s Qh Qc Ts Kc 5c As 2c 8c 9s 5h 3d 3c 2h 9h 9d 4s 8d 3s 4d Jd 3h 4c 2s 6c 7h 7c Ah Ac 8h 5d","reshuffle":"Jd 6h Ks Kc Jc Th 8s 2d 9h 5d 5s Js Qh 3c 7h 3s Kd Kh 4d Ac Qs 6c 8d 7d 6s 2h 8h 9c 5c 7c Ad Ah 3d 5h 4c Qc Td 8c 9d 2s 9s 4h As 2c 4s 7s Tc 3h Ts Jh Qd 6d","sitting_out":[]}',1.79889280309514331822e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',145,'moved','{"kind":"moved","moves":["widow"],"member":-1}',1.79889280309514427188e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',146,'moved','{"kind":"moved","moves":["stay"],"member":-1}',1.79889280309514522555e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',147,'moved','{"kind":"moved","moves":["stay"],"member":-2}',1.79889280309514641761e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',148,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280309514737127e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',149,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280309514832494e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',150,'moved','{"kind":"moved","moves":["draw Qh 6s 7s Ts"],"member":-1}',1.7988928030951492786e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',151,'moved','{"kind":"moved","moves":["draw 2d Qd Jh"],"member":-2}',1.79889280309515023226e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',152,'moved','{"kind":"moved","moves":["Kc"],"member":-1}',1.79889280309515142437e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',153,'moved','{"kind":"moved","moves":["8c"],"member":-2}',1.79889280309515237803e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',154,'moved','{"kind":"moved","moves":["As"],"member":-1}',1.79889280309515333178e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',155,'moved','{"kind":"moved","moves":["9s"],"member":-2}',1.79889280309515428545e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',156,'moved','{"kind":"moved","moves":["Qc"],"member":-1}',1.79889280309515523911e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',157,'moved','{"kind":"moved","moves":["Tc"],"member":-2}',1.79889280309515643121e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',158,'moved','{"kind":"moved","moves":["5c"],"member":-1}',1.79889280309515738488e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',159,'moved','{"kind":"moved","moves":["Jc"],"member":-2}',1.79889280309515833854e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',160,'moved','{"kind":"moved","moves":["5h"],"member":-2}',1.7988928030951592922e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',161,'moved','{"kind":"moved","moves":["2c"],"member":-1}',1.79889280309516024587e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',162,'dealt','{"kind":"dealt","deck":"Jd 2c Ks 6s Qc 9d 3c 5s Qh 3d 9s Jh 2s 7d As Qd 4d Ad Jc Kh 8h Js 4s 2h 9c 8s 3h 9h Ac 6h Kd 7s Th 8c Qs 4h Ah 2d Td Tc 5h 6d 8d 5d 4c 6c 3s 7h 5c 7c Ts Kc","reshuffle":"9s 5s Js Ah 6h As Jc 5c Kd 7s 4d 8c 6c Qh Th Qs Qd Tc 7d 9h 8s 9d 5h 4c Qc 7h 6s Ks Td 2c Jd Ts Kc 9c Jh 8h 2h 2s 8d 3h Kh 3s 6d 2d 4s 3c Ad 3d 4h 5d Ac 7c","sitting_out":[]}',1.79889280309516119953e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',163,'moved','{"kind":"moved","moves":["stay"],"member":-2}',1.79889280309516239163e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',164,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280309516334539e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',165,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280309516429905e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',166,'moved','{"kind":"moved","moves":["stay"],"member":-1}',1.79889280309516525271e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',167,'moved','{"kind":"moved","moves":["draw Qc 4d Jd 2s"],"member":-2}',1.79889280309516620638e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',168,'moved','{"kind":"moved","moves":["draw Qd 5s 6s"],"member":-1}',1.79889280309516739848e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',169,'moved','{"kind":"moved","moves":["Ac"],"member":-2}',1.79889280309516835214e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',170,'moved','{"kind":"moved","moves":["6h"],"member":-1}',1.79889280309516930581e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',171,'moved','{"kind":"moved","moves":["Kd"],"member":-1}',1.79889280309517025947e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',172,'moved','{"kind":"moved","moves":["3h"],"member":-2}',1.79889280309517121314e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',173,'moved','{"kind":"moved","moves":["8s"],"member":-2}',1.7988928030951724052e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',174,'moved','{"kind":"moved","moves":["7s"],"member":-1}',1.79889280309517335886e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',175,'moved','{"kind":"moved","moves":["Qh"],"member":-2}',1.79889280309517431265e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',176,'moved','{"kind":"moved","moves":["Kh"],"member":-1}',1.79889280309517526632e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',177,'moved','{"kind":"moved","moves":["Jh"],"member":-1}',1.79889280309517621998e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',178,'moved','{"kind":"moved","moves":["9h"],"member":-2}',1.79889280309517741204e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',179,'dealt','{"kind":"dealt","deck":"9d 4d Ac 8s Tc Td 5c 7h Th 3s Kc Js 4h Qh Kd 6h Ts 9s 8h 4s 9c 6c 7s Qs Ad Ks Jh Qd 7c 6d 3h Qc 5s Jc 9h 2d Ah 6s 4c As 3d 8d 3c 2h 2s Jd 2c Kh 5d 7d 8c 5h","reshuffle":"7c 8d 2h 9h 2c As Kd Js Jh 3h 6s 5c Qs 8s 4d 6c 5d Td Tc 5s 2d Kc 2s Ad 5h Ac Qh 8c 3c 4s 4h 3s Th 8h 7h Ah Ks 3d 9d Qc 9s Jd 7s 6h 9c 7d Qd 6d 4c Kh Ts Jc","sitting_out":[]}',1.79889280309517836571e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',180,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280309517931937e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',181,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280309518027303e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',182,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.7988928030951812267e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',183,'moved','{"kind":"moved","moves":["stay"],"member":-2}',1.79889280309518241876e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',184,'moved','{"kind":"moved","moves":["draw Tc 9d 4h Th"],"member":null}',1.79889280309518337242e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',185,'moved','{"kind":"moved","moves":["draw 6h 7h"],"member":-2}',1.79889280309518432622e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',186,'moved','{"kind":"moved","moves":["Qd"],"member":null}',1.79889280309518527988e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',187,'moved','{"kind":"moved","moves":["6d"],"member":-2}',1.79889280309518623354e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',188,'moved','{"kind":"moved","moves":["Jh"],"member":null}',1.7988928030951874256e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',189,'moved','{"kind":"moved","moves":["3h"],"member":-2}',1.79889280309518837927e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',190,'moved','{"kind":"moved","moves":["7c"],"member":null}',1.79889280309518933293e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',191,'moved','{"kind":"moved","moves":["4s"],"member":-2}',1.7988928030951902866e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',192,'moved','{"kind":"moved","moves":["Js"],"member":-2}',1.79889280309519124026e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',193,'moved','{"kind":"moved","moves":["Ks"],"member":null}',1.79889280309519243236e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',194,'moved','{"kind":"moved","moves":["Ts"],"member":null}',1.79889280309519338603e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',195,'moved','{"kind":"moved","moves":["8s"],"member":-2}',1.79889280309519433978e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',196,'cleared','{"kind":"cleared"}',1.79889280309519529344e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',197,'ruled','{"kind":"ruled","game":"pedro","rules":{"min_bid":7,"forced_bid":7,"double_fourteen":true,"follow":"free","deuce":"holder","target":52,"hands":null,"must_trump":false,"first_lead":"any","twenty_eight":false,"ace_and_deuce":false,"going_out":"bidders"},"name":""}',1.79889280309519624711e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',198,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79889280309519720077e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',199,'started','{"kind":"started","dealer":0}',1.79889280309519839287e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',200,'dealt','{"kind":"dealt","deck":"Ks 4c 8d 3d 2h 4d 6c Ah Qh 3h Js Jc 5h 6d Ad 9d Qs 4h 3c 5c 7c 9c 7h 7d Kc Qd 4s Kd 6s Ts Ac 9h 8c Kh 5s 5d Tc Jh 7s As 3s 8h 9s Jd Th 6h Qc 2d 2c Td 2s 8s","reshuffle":null,"sitting_out":[]}',1.79889280309519934654e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',201,'moved','{"kind":"moved","moves":["bid 8"],"member":-2}',1.7988928030952003002e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',202,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280309520125386e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',203,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280309520220753e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',204,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280309520339963e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',205,'moved','{"kind":"moved","moves":["trump d"],"member":-2}',1.79889280309520435338e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',206,'moved','{"kind":"moved","moves":["keep Qc","keep 8s"],"member":-1}',1.79889280309520530705e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',207,'moved','{"kind":"moved","moves":["Ad"],"member":-2}',1.79889280309520626071e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',208,'moved','{"kind":"moved","moves":["3d"],"member":null}',1.79889280309520721437e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',209,'moved','{"kind":"moved","moves":["Jd"],"member":null}',1.79889280309520840648e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',210,'moved','{"kind":"moved","moves":["2d"],"member":-1}',1.79889280309520936014e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',211,'moved','{"kind":"moved","moves":["6d"],"member":-2}',1.7988928030952103138e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',212,'moved','{"kind":"moved","moves":["4d"],"member":null}',1.79889280309521126747e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',213,'moved','{"kind":"moved","moves":["3s"],"member":null}',1.79889280309521222113e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',214,'moved','{"kind":"moved","moves":["Td"],"member":-1}',1.79889280309521341319e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',215,'moved','{"kind":"moved","moves":["8s"],"member":-1}',1.79889280309521436686e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',216,'moved','{"kind":"moved","moves":["Tc"],"member":-2}',1.79889280309521532065e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',217,'moved','{"kind":"moved","moves":["7s"],"member":null}',1.79889280309521627431e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',218,'moved','{"kind":"moved","moves":["8h"],"member":null}',1.79889280309521722798e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',219,'moved','{"kind":"moved","moves":["Qc"],"member":-1}',1.79889280309521842004e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',220,'moved','{"kind":"moved","moves":["8d"],"member":-2}',1.7988928030952193737e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',221,'moved','{"kind":"moved","moves":["Jh"],"member":null}',1.79889280309522032737e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',222,'moved','{"kind":"moved","moves":["9s"],"member":null}',1.79889280309522128103e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',223,'moved','{"kind":"moved","moves":["Qd"],"member":-2}',1.79889280309522223469e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',224,'moved','{"kind":"moved","moves":["9d"],"member":null}',1.79889280309522342675e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',225,'moved','{"kind":"moved","moves":["Th"],"member":null}',1.79889280309522438042e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',226,'moved','{"kind":"moved","moves":["7d"],"member":-1}',1.79889280309522533421e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',227,'moved','{"kind":"moved","moves":["5h"],"member":-2}',1.79889280309522628788e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',228,'moved','{"kind":"moved","moves":["Kd"],"member":null}',1.79889280309522724154e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',229,'moved','{"kind":"moved","moves":["As"],"member":null}',1.7988928030952281952e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',230,'moved','{"kind":"moved","moves":["5d"],"member":-1}',1.79889280309522938726e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',231,'dealt','{"kind":"dealt","deck":"5c Qd 4s 8h 7h Qh Kc Ts 6s 7d Tc Ad 3s 2d 3d Js Qc 4d 5d 2s Kh 9s Ah 4h 9h Jd Ks 4c 6h 8s 5h 8c Kd Qs 8d Th 9c 2c 6c 5s As Jc Td Ac 3h 7s 7c 2h 3c 6d 9d Jh","reshuffle":null,"sitting_out":[]}',1.79889280309523034093e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',232,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280309523129459e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',233,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79889280309523224826e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',234,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280309523320192e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',235,'moved','{"kind":"moved","moves":["bid 7"],"member":-2}',1.79889280309523439402e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',236,'moved','{"kind":"moved","moves":["trump h"],"member":-2}',1.79889280309523534777e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',237,'moved','{"kind":"moved","moves":["keep 9d"],"member":-2}',1.79889280309523630144e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',238,'moved','{"kind":"moved","moves":["Ah"],"member":-2}',1.7988928030952372551e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',239,'moved','{"kind":"moved","moves":["9h"],"member":null}',1.79889280309523820877e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',240,'moved','{"kind":"moved","moves":["6h"],"member":null}',1.79889280309523940087e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',241,'moved','{"kind":"moved","moves":["3h"],"member":-1}',1.79889280309524035453e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',242,'moved','{"kind":"moved","moves":["2h"],"member":-2}',1.7988928030952413082e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',243,'moved','{"kind":"moved","moves":["2c"],"member":null}',1.79889280309524226186e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',244,'moved','{"kind":"moved","moves":["7h"],"member":null}',1.79889280309524321552e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',245,'moved','{"kind":"moved","moves":["Kh"],"member":-1}',1.79889280309524440763e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',246,'said','{"kind":"said","name":"Ann","text":"Ça c''est bon"}',1.79889280314054656028e+09);
INSERT INTO "entries" VALUES('ehwf482yfaub',247,'announced','{"kind":"announced","code":"new_link","names":["Ann"]}',1.79889280314645075798e+09);
INSERT INTO "entries" VALUES('xuy9bzydpsk7',1,'ruled','{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":1},"name":""}',1.79889280317857456212e+09);
INSERT INTO "entries" VALUES('xuy9bzydpsk7',2,'peopled','{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1}',1.79889280317857456212e+09);
INSERT INTO "entries" VALUES('xuy9bzydpsk7',3,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]}',1.79889280317857456212e+09);
INSERT INTO "entries" VALUES('xuy9bzydpsk7',4,'started','{"kind":"started","dealer":1}',1.79889280317857456212e+09);
INSERT INTO "entries" VALUES('xuy9bzydpsk7',5,'dealt','{"kind":"dealt","deck":"As 3c Ks 4c Qs 5d Js 6h Ts 7h 2s 2c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 8h 9h Th Jh Qh Kh Ah 3s 4s 5s 6s 7s 8s 9s","reshuffle":"2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As","sitting_out":[]}',1.79889280317857456212e+09);
INSERT INTO "entries" VALUES('xuy9bzydpsk7',6,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280317857456212e+09);
INSERT INTO "entries" VALUES('xuy9bzydpsk7',7,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280317857456212e+09);
INSERT INTO "entries" VALUES('envfm8vhzqqp',1,'ruled','{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":2,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":1},"name":""}',1.79889280318991565707e+09);
INSERT INTO "entries" VALUES('envfm8vhzqqp',2,'peopled','{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1}',1.79889280318991565707e+09);
INSERT INTO "entries" VALUES('envfm8vhzqqp',3,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]}',1.79889280318991565707e+09);
INSERT INTO "entries" VALUES('envfm8vhzqqp',4,'started','{"kind":"started","dealer":1}',1.79889280318991565707e+09);
INSERT INTO "entries" VALUES('envfm8vhzqqp',5,'dealt','{"kind":"dealt","deck":"As 3c Ks 4c Qs 5d Js 6h Ts 7h 2s 2c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 8h 9h Th Jh Qh Kh Ah 3s 4s 5s 6s 7s 8s 9s","reshuffle":"2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As","sitting_out":[]}',1.79889280318991565707e+09);
INSERT INTO "entries" VALUES('envfm8vhzqqp',6,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280318991565707e+09);
INSERT INTO "entries" VALUES('envfm8vhzqqp',7,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280318991565707e+09);
INSERT INTO "entries" VALUES('qqds7dksfepc',1,'ruled','{"kind":"ruled","game":"bourre","rules":{"players":5,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":null},"name":""}',1.79889280319915723796e+09);
INSERT INTO "entries" VALUES('qqds7dksfepc',2,'peopled','{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1}',1.79889280319915723796e+09);
INSERT INTO "entries" VALUES('qqds7dksfepc',3,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Cléoma","sitting_out":false}]}',1.79889280319915723796e+09);
INSERT INTO "entries" VALUES('qqds7dksfepc',4,'started','{"kind":"started","dealer":1}',1.79889280319915723796e+09);
INSERT INTO "entries" VALUES('qqds7dksfepc',5,'dealt','{"kind":"dealt","deck":"As 3c Ks 4c Qs 5d Js 6h Ts 7h 2s 2c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 8h 9h Th Jh Qh Kh Ah 3s 4s 5s 6s 7s 8s 9s","reshuffle":"2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As","sitting_out":[]}',1.79889280319915723796e+09);
INSERT INTO "entries" VALUES('qqds7dksfepc',6,'moved','{"kind":"moved","moves":["pass"],"member":-1}',1.79889280319915723796e+09);
INSERT INTO "entries" VALUES('qqds7dksfepc',7,'moved','{"kind":"moved","moves":["stay"],"member":null}',1.79889280319915723796e+09);
INSERT INTO "entries" VALUES('qqds7dksfepc',8,'took_back','{"kind":"took_back","steps":2}',1.79889280340723347662e+09);
INSERT INTO "entries" VALUES('sgn93ng8p2xp',1,'ruled','{"kind":"ruled","game":"pedro","rules":{"min_bid":7,"forced_bid":7,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":null,"must_trump":false,"first_lead":"any","twenty_eight":false,"ace_and_deuce":false,"going_out":"bidders"},"name":""}',1.79889280711681103699e+09);
INSERT INTO "entries" VALUES('sgn93ng8p2xp',2,'peopled','{"kind":"peopled","members":[{"id":-1,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false},{"id":-2,"name":"Bob","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null,"claim":null,"queued":0,"seen":null,"lost":null,"inherits":null,"distinct":false}],"host":-1}',1.79889280711681103699e+09);
INSERT INTO "entries" VALUES('sgn93ng8p2xp',3,'seated','{"kind":"seated","seats":[{"member":-1,"bot":null,"name":"","sitting_out":false},{"member":-2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"regular","name":"Clovis","sitting_out":false},{"member":null,"bot":"regular","name":"Eula","sitting_out":false}]}',1.79889280711681103699e+09);
CREATE TABLE graded_hands (
	code VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, member, version), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "graded_hands" VALUES('qqds7dksfepc',-1,7,'{"staying": 2.4878472222222223}');
INSERT INTO "graded_hands" VALUES('envfm8vhzqqp',-1,7,'{"staying": 2.90625}');
INSERT INTO "graded_hands" VALUES('xuy9bzydpsk7',-1,7,'{"staying": 2.9114583333333335}');
INSERT INTO "graded_hands" VALUES('ehwf482yfaub',-1,230,'{"bidding": 0.0, "drawing": 0.0, "following": 0.0, "leading": 0.0}');
INSERT INTO "graded_hands" VALUES('ehwf482yfaub',-1,195,'{"staying": 0.0}');
INSERT INTO "graded_hands" VALUES('ehwf482yfaub',-1,178,'{"staying": 0.0, "drawing": 0.0, "following": 0.0, "leading": 0.0}');
INSERT INTO "graded_hands" VALUES('ehwf482yfaub',-1,161,'{"staying": 0.0, "drawing": 0.0, "leading": 0.505642361111111}');
INSERT INTO "graded_hands" VALUES('ehwf482yfaub',-1,138,'{"staying": 0.0, "drawing": 0.0, "leading": 0.0, "following": 0.0}');
INSERT INTO "graded_hands" VALUES('ehwf482yfaub',-1,115,'{"staying": 0.0}');
INSERT INTO "graded_hands" VALUES('ehwf482yfaub',-1,91,'{"staying": 0.0}');
INSERT INTO "graded_hands" VALUES('ehwf482yfaub',-1,63,'{"staying": 0.0}');
INSERT INTO "graded_hands" VALUES('ehwf482yfaub',-1,46,'{"staying": 0.0}');
INSERT INTO "graded_hands" VALUES('ehwf482yfaub',-1,28,'{"staying": 0.0, "drawing": 0.0, "following": 0.0, "leading": 0.0}');
INSERT INTO "graded_hands" VALUES('bamt5avbquyc',-1,337,'{"bidding": 2.8854166666666665, "following": 0.0}');
INSERT INTO "graded_hands" VALUES('bamt5avbquyc',-1,306,'{"bidding": 0.0, "following": 0.0, "leading": 0.2673611111111111}');
INSERT INTO "graded_hands" VALUES('bamt5avbquyc',-1,205,'{"bidding": 0.0, "following": 0.0, "leading": 0.0}');
INSERT INTO "graded_hands" VALUES('bamt5avbquyc',-1,174,'{"bidding": 0.0, "drawing": 0.0, "following": 0.1701388888888889}');
INSERT INTO "graded_hands" VALUES('bamt5avbquyc',-1,67,'{"bidding": 0.0, "following": 0.0, "leading": 0.0}');
INSERT INTO "graded_hands" VALUES('bamt5avbquyc',-1,36,'{"bidding": 0.0, "following": 0.0, "leading": 0.0}');
INSERT INTO "graded_hands" VALUES('ehwf482yfaub',-2,230,'{"bidding": 0.0, "naming trump": 0.0, "leading": 3.0381944444444446, "following": 0.0}');
CREATE TABLE members (
	"key" VARCHAR(64) NOT NULL, 
	code VARCHAR(32) NOT NULL, 
	PRIMARY KEY ("key", code), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','bamt5avbquyc');
INSERT INTO "members" VALUES('a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4','bamt5avbquyc');
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','ehwf482yfaub');
INSERT INTO "members" VALUES('a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4','ehwf482yfaub');
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','xuy9bzydpsk7');
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','envfm8vhzqqp');
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','qqds7dksfepc');
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','sgn93ng8p2xp');
INSERT INTO "members" VALUES('a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4','sgn93ng8p2xp');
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
INSERT INTO "mistakes" VALUES('qqds7dksfepc',-1,7,'bh2g6a3gjnvm','{"ruled":{"kind":"ruled","game":"bourre","rules":{"players":2,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":null},"name":""},"names":["Ann","Cléoma"],"opening":[1,1,[100,100],0,[],[],[]],"deck":"As 3c Ks 4c Qs 5d Js 6h Ts 7h 2s 2c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 8h 9h Th Jh Qh Kh Ah 3s 4s 5s 6s 7s 8s 9s","reshuffle":"2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As","moves":["pass"]}',NULL,0);
INSERT INTO "mistakes" VALUES('envfm8vhzqqp',-1,7,'9ntma5jjh3y8','{"ruled":{"kind":"ruled","game":"bourre","rules":{"players":2,"hand_size":5,"chips":100,"ante":2,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":1},"name":""},"names":["Ann","Cléoma"],"opening":[1,1,[100,100],0,[],[],[]],"deck":"As 3c Ks 4c Qs 5d Js 6h Ts 7h 2s 2c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 8h 9h Th Jh Qh Kh Ah 3s 4s 5s 6s 7s 8s 9s","reshuffle":"2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As","moves":["pass"]}',1.79889280703353333468e+09,0);
INSERT INTO "mistakes" VALUES('xuy9bzydpsk7',-1,7,'64sjsfkdj9rk','{"ruled":{"kind":"ruled","game":"bourre","rules":{"players":2,"hand_size":5,"chips":100,"ante":1,"dealer_antes":false,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"rebuy":false,"until":"first_broke","hands":1},"name":""},"names":["Ann","Cléoma"],"opening":[1,1,[100,100],0,[],[],[]],"deck":"As 3c Ks 4c Qs 5d Js 6h Ts 7h 2s 2c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 8h 9h Th Jh Qh Kh Ah 3s 4s 5s 6s 7s 8s 9s","reshuffle":"2c 3c 4c 5c 6c 7c 8c 9c Tc Jc Qc Kc Ac 2d 3d 4d 5d 6d 7d 8d 9d Td Jd Qd Kd Ad 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah 2s 3s 4s 5s 6s 7s 8s 9s Ts Js Qs Ks As","moves":["pass"]}',NULL,1);
INSERT INTO "mistakes" VALUES('ehwf482yfaub',-1,161,'stmvqrzcz5vr','{"ruled":{"kind":"ruled","game":"bourre","rules":{"players":4,"hand_size":5,"chips":200,"ante":5,"dealer_antes":false,"trump_card":"dealer","dealer_plays_ace":false,"need_trump":true,"widow":true,"widow_price":5,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":false,"must_beat":false,"cinch":"none","penalty":25,"pot_limit":null,"ante_waivers":false,"rebuy":false,"until":"last_standing","hands":3},"name":""},"names":["Ann","Bob","Clovis","Eula"],"opening":[1,3,[200,200,200,200],0,[],[],[]],"deck":"8s Jh Th 7d Kd Jc 4h 6h Td Tc Kh Ks 6d 2d Qs Js 5s Qd Ad 9c 6s 7s Qh Qc Ts Kc 5c As 2c 8c 9s 5h 3d 3c 2h 9h 9d 4s 8d 3s 4d Jd 3h 4c 2s 6c 7h 7c Ah Ac 8h 5d","reshuffle":"Jd 6h Ks Kc Jc Th 8s 2d 9h 5d 5s Js Qh 3c 7h 3s Kd Kh 4d Ac Qs 6c 8d 7d 6s 2h 8h 9c 5c 7c Ad Ah 3d 5h 4c Qc Td 8c 9d 2s 9s 4h As 2c 4s 7s Tc 3h Ts Jh Qd 6d","moves":["widow","stay","stay","pass","pass","draw Qh 6s 7s Ts","draw 2d Qd Jh","Kc"]}',NULL,0);
INSERT INTO "mistakes" VALUES('ehwf482yfaub',-1,161,'8p8p7e5eesq9','{"ruled":{"kind":"ruled","game":"bourre","rules":{"players":4,"hand_size":5,"chips":200,"ante":5,"dealer_antes":false,"trump_card":"dealer","dealer_plays_ace":false,"need_trump":true,"widow":true,"widow_price":5,"widow_for":"anyone","stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":false,"must_beat":false,"cinch":"none","penalty":25,"pot_limit":null,"ante_waivers":false,"rebuy":false,"until":"last_standing","hands":3},"name":""},"names":["Ann","Bob","Clovis","Eula"],"opening":[1,3,[200,200,200,200],0,[],[],[]],"deck":"8s Jh Th 7d Kd Jc 4h 6h Td Tc Kh Ks 6d 2d Qs Js 5s Qd Ad 9c 6s 7s Qh Qc Ts Kc 5c As 2c 8c 9s 5h 3d 3c 2h 9h 9d 4s 8d 3s 4d Jd 3h 4c 2s 6c 7h 7c Ah Ac 8h 5d","reshuffle":"Jd 6h Ks Kc Jc Th 8s 2d 9h 5d 5s Js Qh 3c 7h 3s Kd Kh 4d Ac Qs 6c 8d 7d 6s 2h 8h 9c 5c 7c Ad Ah 3d 5h 4c Qc Td 8c 9d 2s 9s 4h As 2c 4s 7s Tc 3h Ts Jh Qd 6d","moves":["widow","stay","stay","pass","pass","draw Qh 6s 7s Ts","draw 2d Qd Jh","Kc","8c","As"]}',NULL,0);
INSERT INTO "mistakes" VALUES('bamt5avbquyc',-1,337,'8w5weauj2baa','{"ruled":{"kind":"ruled","game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":2,"must_trump":false,"first_lead":"any","twenty_eight":false,"ace_and_deuce":false,"going_out":"bidders"},"name":""},"names":["Ann","Bob","Clovis","Eula"],"opening":[2,1,[6,8],0,[],[],[]],"deck":"Kh Ah Js 3h 2c Jc 9c 7c 4s 7h Qd Jh 9s Td 9h 5s 6s 4h 5d 3s Ac Tc 8s Th 2d Ad Qs 8d 3d 6h 5h 7s Qc Qh 8h 6d Kd 2s 8c 6c 2h 5c Ts 4d Jd 9d 4c 7d Ks As 3c Kc","reshuffle":null,"moves":["bid 7","pass","pass"]}',NULL,0);
INSERT INTO "mistakes" VALUES('ehwf482yfaub',-2,230,'jb9gfc4jz5fh','{"ruled":{"kind":"ruled","game":"pedro","rules":{"min_bid":7,"forced_bid":7,"double_fourteen":true,"follow":"free","deuce":"holder","target":52,"hands":null,"must_trump":false,"first_lead":"any","twenty_eight":false,"ace_and_deuce":false,"going_out":"bidders"},"name":""},"names":["Ann","Bob","Clovis","Eula"],"opening":[1,0,[0,0],0,[],[],[]],"deck":"Ks 4c 8d 3d 2h 4d 6c Ah Qh 3h Js Jc 5h 6d Ad 9d Qs 4h 3c 5c 7c 9c 7h 7d Kc Qd 4s Kd 6s Ts Ac 9h 8c Kh 5s 5d Tc Jh 7s As 3s 8h 9s Jd Th 6h Qc 2d 2c Td 2s 8s","reshuffle":null,"moves":["bid 8","pass","pass","pass","trump d","keep Qc","keep 8s","Ad"]}',NULL,0);
CREATE TABLE named_games (
	"key" VARCHAR(64) NOT NULL, 
	name TEXT NOT NULL, 
	body TEXT NOT NULL, 
	saved_at DOUBLE NOT NULL, 
	PRIMARY KEY ("key", name)
);
INSERT INTO "named_games" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','memerespedro','name=M%C3%A9m%C3%A8re%27s+Pedro&preset=pedro&v=1',1.79889280707482695576e+09);
INSERT INTO "named_games" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','camp','name=Camp&preset=booray&ante=3&v=1',1.79889280708217358592e+09);
CREATE TABLE old_codes (
	old VARCHAR(32) NOT NULL, 
	code VARCHAR(32) NOT NULL, 
	PRIMARY KEY (old), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "old_codes" VALUES('9hkcx2hg5b6s','ehwf482yfaub');
CREATE TABLE pad_entries (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES pads (code)
);
INSERT INTO "pad_entries" VALUES('7262p7ebu4y5',1,'{"kind":"changed","tap":"","what":"The pad was started.","names":["ann","Bob","Cy","Di"],"corrections":[],"lines":[{"game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":null},"name":"","kind":"began","seats":[0,1,2,3],"teams":["",""],"dealer":0}],"effects":null}',1.79889280158230471613e+09);
INSERT INTO "pad_entries" VALUES('7262p7ebu4y5',2,'{"kind":"held","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null}',1.79889280158230471613e+09);
INSERT INTO "pad_entries" VALUES('7262p7ebu4y5',3,'{"kind":"changed","tap":"dcd5627af398c211","what":"Hand 1: ann and Cy bid 7, took 9, and made it.","names":null,"corrections":[],"lines":[{"kind":"played","result":{"game":"pedro","foul":null,"bidder":0,"bid":7,"taken":9}}],"effects":null}',1.79889280172024965285e+09);
INSERT INTO "pad_entries" VALUES('7262p7ebu4y5',4,'{"kind":"changed","tap":"6ede77999ee9316d","what":"Hand 2: Bob and Di bid 8, took 6, and went set.","names":null,"corrections":[],"lines":[{"kind":"played","result":{"game":"pedro","foul":null,"bidder":1,"bid":8,"taken":6}}],"effects":null}',1.79889280174842143057e+09);
INSERT INTO "pad_entries" VALUES('7262p7ebu4y5',5,'{"kind":"changed","tap":"593f745e8ba6cdf2","what":"Hand 3: ann and Cy bid 9, took 14, and made it.","names":null,"corrections":[],"lines":[{"kind":"played","result":{"game":"pedro","foul":null,"bidder":2,"bid":9,"taken":14}}],"effects":null}',1.79889280176577281956e+09);
INSERT INTO "pad_entries" VALUES('7262p7ebu4y5',6,'{"kind":"changed","tap":"d5052ac0b7223873","what":"Corrected hand 2: Bob and Di bid 8, took 10, and made it. It said: Bob and Di bid 8, took 6, and went set.","names":null,"corrections":[{"at":2,"drop":1,"lines":[{"kind":"played","result":{"game":"pedro","foul":null,"bidder":1,"bid":8,"taken":10}}]}],"lines":[],"effects":["ann and Cy: 31 → 27","Bob and Di: −3 → 15"]}',1.79889280178758025172e+09);
INSERT INTO "pad_entries" VALUES('7262p7ebu4y5',7,'{"kind":"changed","tap":"d1d76e0ac03c0038","what":"The game was ended.","names":null,"corrections":[],"lines":[{"kind":"ended","ended":true}],"effects":null}',1.79889280180570316309e+09);
INSERT INTO "pad_entries" VALUES('7262p7ebu4y5',8,'{"kind":"changed","tap":"8e39e4fd82b39d6b","what":"Game 2: Pedro.","names":null,"corrections":[],"lines":[{"game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":null},"name":"","kind":"began","seats":[0,1,2,3],"teams":["",""],"dealer":0}],"effects":null}',1.79889280182598257067e+09);
INSERT INTO "pad_entries" VALUES('7262p7ebu4y5',9,'{"kind":"changed","tap":"4a1216d77f2b9584","what":"Hand 1: Bob and Di bid 10, took 4, and went set.","names":null,"corrections":[],"lines":[{"kind":"played","result":{"game":"pedro","foul":null,"bidder":3,"bid":10,"taken":4}}],"effects":null}',1.7988928018417575359e+09);
INSERT INTO "pad_entries" VALUES('fhqmupj4ambq',1,'{"kind":"changed","tap":"","what":"The pad was started.","names":["Ann","Bob","Mémère"],"corrections":[],"lines":[{"game":"bourre","rules":{"players":3,"hand_size":5,"chips":100,"ante":1,"trump_card":"stock","dealer_plays_ace":false,"need_trump":false,"widow":false,"widow_price":1,"stay_fee":0,"draw_at_once":false,"max_draw":null,"must_trump":true,"must_beat":true,"cinch":"lead_ace","penalty":"pot","pot_limit":null,"ante_waivers":true,"until":"last_standing","hands":null},"name":"","kind":"began","seats":[0,1,2],"teams":["",""],"dealer":0}],"effects":null}',1798892801.87028);
INSERT INTO "pad_entries" VALUES('fhqmupj4ambq',2,'{"kind":"held","key":"a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4","link":null}',1798892801.87028);
INSERT INTO "pad_entries" VALUES('fhqmupj4ambq',3,'{"kind":"changed","tap":"61d9c586ad2593b4","what":"Hand 1: Ann took 3 chips with 3 tricks. Mémère went bourré, and paid 3 chips.","names":null,"corrections":[],"lines":[{"kind":"played","result":{"game":"bourre","foul":null,"tricks":[3,2,0],"sat_out":[],"widow":null}}],"effects":null}',1798892801.9361);
INSERT INTO "pad_entries" VALUES('fhqmupj4ambq',4,'{"kind":"changed","tap":"668751e599758a9d","what":"Hand 2: Mémère took 5 chips with 3 tricks.","names":null,"corrections":[],"lines":[{"kind":"played","result":{"game":"bourre","foul":null,"tricks":[1,1,3],"sat_out":[],"widow":null}}],"effects":null}',1.79889280197461557384e+09);
INSERT INTO "pad_entries" VALUES('fhqmupj4ambq',5,'{"kind":"changed","tap":"8c7bd9a29caee143","what":"Hand 3: Ann and Bob tied, so the pot of 3 carries over.","names":null,"corrections":[],"lines":[{"kind":"played","result":{"game":"bourre","foul":null,"tricks":[2,2,1],"sat_out":[],"widow":null}}],"effects":null}',1.79889280200407123558e+09);
INSERT INTO "pad_entries" VALUES('fhqmupj4ambq',6,'{"kind":"changed","tap":"8fdb432f644b11d8","what":"Hand 4: Bob took 4 chips with 5 tricks. Mémère went bourré, and paid 4 chips. Ann went bourré, and paid 4 chips.","names":null,"corrections":[],"lines":[{"kind":"played","result":{"game":"bourre","foul":null,"tricks":[0,5,0],"sat_out":[],"widow":null}}],"effects":null}',1.79889280204422760006e+09);
INSERT INTO "pad_entries" VALUES('fhqmupj4ambq',7,'{"kind":"undone","tap":"2aa2bcb2453d1066","effects":["Ann: 96 → 100","Bob: 101 → 97","Mémère: 95 → 100","the pot: 8 → 3"]}',1.79889280207769823071e+09);
INSERT INTO "pad_entries" VALUES('fhqmupj4ambq',8,'{"kind":"changed","tap":"9e21829afce6082e","what":"Corrected hand 1: Bob took 3 chips with 4 tricks. Mémère went bourré, and paid 3 chips. It said: Ann took 3 chips with 3 tricks. Mémère went bourré, and paid 3 chips.","names":null,"corrections":[{"at":1,"drop":1,"lines":[{"kind":"played","result":{"game":"bourre","foul":null,"tricks":[1,4,0],"sat_out":[],"widow":null}}]}],"lines":[],"effects":["Ann: 100 → 97","Bob: 97 → 100"]}',1.79889280210626840593e+09);
INSERT INTO "pad_entries" VALUES('fhqmupj4ambq',9,'{"kind":"changed","tap":"29b8f2964be3c550","what":"Struck out hand 2. It said: Mémère took 5 chips with 3 tricks.","names":null,"corrections":[{"at":2,"drop":1,"lines":[]}],"lines":[],"effects":["Ann: 97 → 98","Bob: 100 → 101","Mémère: 100 → 96","the pot: 3 → 5"]}',1.79889280214273929595e+09);
INSERT INTO "pad_entries" VALUES('fhqmupj4ambq',10,'{"kind":"changed","tap":"14ddddb695cce527","what":"The game was ended.","names":null,"corrections":[],"lines":[{"kind":"ended","ended":true}],"effects":null}',1.7988928021742560863e+09);
CREATE TABLE pads (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	used_at DOUBLE NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	stage VARCHAR(16) NOT NULL, 
	summary TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "pads" VALUES('7262p7ebu4y5',9,1.7988928018417575359e+09,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','playing','{"title":"Pedro score pad","names":["ann","Bob","Cy","Di"],"hand":2}');
INSERT INTO "pads" VALUES('fhqmupj4ambq',10,1.7988928021742560863e+09,'a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4','over','{"title":"Booray score pad","names":["Ann","Bob","Mémère"],"hand":3}');
CREATE TABLE players (
	code VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	since INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (code, member), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "players" VALUES('bamt5avbquyc',-1,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb',0);
INSERT INTO "players" VALUES('bamt5avbquyc',-2,'a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4',0);
INSERT INTO "players" VALUES('ehwf482yfaub',-1,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb',0);
INSERT INTO "players" VALUES('ehwf482yfaub',-2,'a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4',0);
INSERT INTO "players" VALUES('xuy9bzydpsk7',-1,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb',0);
INSERT INTO "players" VALUES('envfm8vhzqqp',-1,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb',0);
INSERT INTO "players" VALUES('qqds7dksfepc',-1,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb',0);
INSERT INTO "players" VALUES('sgn93ng8p2xp',-1,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb',0);
INSERT INTO "players" VALUES('sgn93ng8p2xp',-2,'a0fab1377f49a759b57f63318262ebe89fabfc990e8e93ceac2984561482b9d4',0);
CREATE TABLE record_links (
	"key" VARCHAR(64) NOT NULL, 
	link VARCHAR(64) NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE shared_hands (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	token VARCHAR(32) NOT NULL, 
	game INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "shared_hands" VALUES('bamt5avbquyc',205,'r3wggdzah324',3,'{"ruled":{"kind":"ruled","game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":2,"must_trump":false,"first_lead":"any","twenty_eight":false,"ace_and_deuce":false,"going_out":"bidders"},"name":""},"names":["Ann","Bob","Clovis","Eula"],"opening":[2,1,[13,1],0,[],[],[]],"deck":"Ts 2s 3h Ad 5d 7c 3d 7h Jh Ah 5s Kd As 6c 3c Kc 8c 2d 9h 4d Jc 9s 2c Ac Qd 9c Qh 5c 4c Ks Th 8s 8d 5h 7s 9d 8h 4h 3s 2h Td Qc 6d Qs 6h 4s Tc 7d Jd Js 6s Kh","reshuffle":null,"moves":["bid 7","pass","pass","pass","trump s","keep Kh","As","Ks","4s","6s","2s","5c","Qs","7s","6h","Kh","4h","2h","Js","3s","6d","8s","9s","Ts","Td","7d","8h","Qc","Tc","5s"]}');
INSERT INTO "shared_hands" VALUES('bamt5avbquyc',241,'4z5zbrarcnfu',4,'{"ruled":{"kind":"ruled","game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":2,"must_trump":false,"first_lead":"any","twenty_eight":false,"ace_and_deuce":false,"going_out":"bidders"},"name":""},"names":["Ann","Bob","Clovis","Eula"],"opening":[1,1,[0,0],0,[],[],[]],"deck":"9d 9h Qs 3s 7s Tc Jh 7d Td 3c 6h Ad Th Ts 6c 4c 9c 2h Qh Ac 4s 8h Ah 6s 5s 4d Jd Qd 8c Kh 5h Kc 5c 2d 3d 7h 8s 9s 6d 5d 3h 4h 8d Jc Ks Js 7c 2s As 2c Kd Qc","reshuffle":null,"moves":["pass","pass","bid 6","bid 7","trump h","keep As","keep Kd","Ah","9h","2h","Qh","6h","Th","Kh","Jh","8d","5h","Kd","6d","7c","As","5d","Jc","8s","3h","Js","7h","8h","9s","4h","Ks"]}');
CREATE TABLE tables (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	used_at DOUBLE NOT NULL, 
	stage VARCHAR(16) NOT NULL, 
	summary TEXT NOT NULL, keeper VARCHAR(32) DEFAULT '' NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('bamt5avbquyc',343,1.79889280300896048543e+09,'over','{"title":"Pedro","names":["Ann","Bob","Clovis","Eula"],"hand":2}','');
INSERT INTO "tables" VALUES('ehwf482yfaub',247,1.79889280314645075798e+09,'playing','{"title":"Houma Pedro","names":["Ann","Bob","Clovis","Eula"],"hand":2}','');
INSERT INTO "tables" VALUES('xuy9bzydpsk7',7,1.79889280317857456212e+09,'over','{"title":"Booray","names":["Ann","Cléoma"],"hand":1}','');
INSERT INTO "tables" VALUES('envfm8vhzqqp',7,1.79889280318991565707e+09,'over','{"title":"Booray","names":["Ann","Cléoma"],"hand":1}','');
INSERT INTO "tables" VALUES('qqds7dksfepc',8,1.79889280340723347662e+09,'playing','{"title":"Booray","names":["Ann","Cléoma"],"hand":1}','');
INSERT INTO "tables" VALUES('sgn93ng8p2xp',3,1.79889280711681103699e+09,'lobby','{"title":"Thibodaux Pedro","names":["Ann","Bob","Clovis","Eula"],"hand":0}','');
CREATE INDEX ix_members_code ON members (code);
CREATE INDEX ix_pads_key ON pads ("key");
CREATE INDEX ix_old_codes_code ON old_codes (code);
CREATE INDEX ix_book_games_newest ON book_games (code, removed, at, number);
CREATE INDEX ix_players_key ON players ("key");
CREATE INDEX ix_shared_hands_token ON shared_hands (token);
CREATE INDEX ix_record_links_link ON record_links (link);
COMMIT;
