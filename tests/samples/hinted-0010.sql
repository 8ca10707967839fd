-- A hand with a hint in it at schema 0010, which every later release must open. Never change it.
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
CREATE TABLE books (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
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
INSERT INTO "entries" VALUES('uwptmrbqz2y6',1,'ruled','{"kind":"ruled","game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":null,"must_trump":false,"first_lead":"any","twenty_eight":false,"ace_and_deuce":false,"going_out":"bidders"},"name":""}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',2,'seated','{"kind":"seated","seats":[{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',3,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","claim":null,"queued":0,"up":false,"seen":2,"lost":null,"lost_in":0,"inherits":null,"distinct":true,"portrait":""}],"host":2}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',4,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',5,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":"expert","name":"Alcide","sitting_out":false},{"member":null,"bot":"expert","name":"Cléoma","sitting_out":false},{"member":null,"bot":"expert","name":"Clovis","sitting_out":false}]}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',6,'started','{"kind":"started","dealer":1}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',7,'dealt','{"kind":"dealt","deck":"5s 4c 9c 3c 8h As 5h 6d Jd Qc 2d Kh Ad 8c 9h Qd 4d 7d Ts 4s Ac 3s Td 6s 6h Js Qh 9d Tc 2h 8d 4h 9s 3d Kd 8s Qs 2c Th 7s Kc Jh 5c 7c 5d 6c Ks 2s Jc Ah 3h 7h","reshuffle":null,"sitting_out":[],"rated":true}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',8,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',9,'moved','{"kind":"moved","moves":["pass"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',10,'hinted','{"kind":"hinted"}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',11,'moved','{"kind":"moved","moves":["pass"],"member":2}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',12,'moved','{"kind":"moved","moves":["bid 6"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',13,'moved','{"kind":"moved","moves":["trump d"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',14,'moved','{"kind":"moved","moves":["keep Ah","keep Ks"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',15,'moved','{"kind":"moved","moves":["2d"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',16,'moved','{"kind":"moved","moves":["Ad"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',17,'moved','{"kind":"moved","moves":["4d"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',18,'moved','{"kind":"moved","moves":["5h"],"member":2}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',19,'moved','{"kind":"moved","moves":["2c"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',20,'moved','{"kind":"moved","moves":["5c"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',21,'moved','{"kind":"moved","moves":["7c"],"member":2}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',22,'moved','{"kind":"moved","moves":["Td"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',23,'moved','{"kind":"moved","moves":["Kd"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',24,'moved','{"kind":"moved","moves":["7s"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',25,'moved','{"kind":"moved","moves":["7d"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',26,'moved','{"kind":"moved","moves":["6d"],"member":2}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',27,'moved','{"kind":"moved","moves":["Ks"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',28,'moved','{"kind":"moved","moves":["Qs"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',29,'moved','{"kind":"moved","moves":["Jh"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',30,'moved','{"kind":"moved","moves":["5d"],"member":2}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',31,'moved','{"kind":"moved","moves":["8d"],"member":2}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',32,'moved','{"kind":"moved","moves":["3d"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',33,'moved','{"kind":"moved","moves":["Th"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',34,'moved','{"kind":"moved","moves":["9d"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',35,'moved','{"kind":"moved","moves":["Qd"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',36,'moved','{"kind":"moved","moves":["Jd"],"member":2}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',37,'moved','{"kind":"moved","moves":["Ah"],"member":null}',1.79891291873618197443e+09);
INSERT INTO "entries" VALUES('uwptmrbqz2y6',38,'moved','{"kind":"moved","moves":["Kc"],"member":null}',1.79891291873618197443e+09);
CREATE TABLE games (
	code VARCHAR(32) NOT NULL, 
	number INTEGER NOT NULL, 
	began INTEGER NOT NULL, 
	ended INTEGER, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "games" VALUES('uwptmrbqz2y6',1,6,NULL);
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
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','uwptmrbqz2y6');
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
INSERT INTO "players" VALUES('uwptmrbqz2y6',2,'ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb',0,1.79891291873910021776e+09);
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
INSERT INTO "tables" VALUES('uwptmrbqz2y6',38,1.79891291873618197443e+09,'playing','{"title":"Pedro","names":["Ann","Alcide","Cléoma","Clovis"],"hand":1}','','');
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
