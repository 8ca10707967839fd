-- A table with a call pinned, at schema 0004, which every later release must open. Never change it.
-- Ann's token is 64 a's.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE entries (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	body TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (code, version), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "entries" VALUES('g4j84xdq3p2p',1,'ruled','{"kind":"ruled","game":"pedro","rules":{"min_bid":6,"forced_bid":6,"double_fourteen":true,"follow":"strict","deuce":"holder","target":52,"hands":null,"must_trump":false,"first_lead":"any","twenty_eight":false,"ace_and_deuce":false,"going_out":"bidders"},"name":""}',1.79859217192551755905e+09);
INSERT INTO "entries" VALUES('g4j84xdq3p2p',2,'seated','{"kind":"seated","seats":[{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79859217192551755905e+09);
INSERT INTO "entries" VALUES('g4j84xdq3p2p',3,'peopled','{"kind":"peopled","members":[{"id":2,"name":"Ann","key":"ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb","link":null,"claim":null,"queued":0,"seen":2,"lost":null,"inherits":null,"distinct":false}],"host":2}',1.79859217192551755905e+09);
INSERT INTO "entries" VALUES('g4j84xdq3p2p',4,'seated','{"kind":"seated","seats":[{"member":2,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false},{"member":null,"bot":null,"name":"","sitting_out":false}]}',1.79859217192551755905e+09);
INSERT INTO "entries" VALUES('g4j84xdq3p2p',5,'call_pinned','{"kind":"call_pinned","url":"https://meet.example/sunday"}',1.79859217199221277242e+09);
INSERT INTO "entries" VALUES('g4j84xdq3p2p',6,'announced','{"kind":"announced","code":"pinned_call","names":["Ann","meet.example"]}',1.79859217199221277242e+09);
CREATE TABLE members (
	"key" VARCHAR(64) NOT NULL, 
	code VARCHAR(32) NOT NULL, 
	PRIMARY KEY ("key", code), 
	FOREIGN KEY(code) REFERENCES tables (code)
);
INSERT INTO "members" VALUES('ffe054fe7ae0cb6dc65c3af9b61d5209f439851db43d0ba5997337df154668eb','g4j84xdq3p2p');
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
CREATE TABLE tables (
	code VARCHAR(32) NOT NULL, 
	version INTEGER NOT NULL, 
	used_at DOUBLE NOT NULL, 
	stage VARCHAR(16) NOT NULL, 
	summary TEXT NOT NULL, keeper VARCHAR(32) DEFAULT '' NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('g4j84xdq3p2p',6,1.79859217199221277242e+09,'lobby','{"title":"Pedro","names":["Ann"],"hand":0}','');
CREATE INDEX ix_members_code ON members (code);
CREATE INDEX ix_pads_key ON pads ("key");
CREATE INDEX ix_old_codes_code ON old_codes (code);
COMMIT;
