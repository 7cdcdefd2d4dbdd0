BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE log (
	table_code VARCHAR(16) NOT NULL, 
	seq INTEGER NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	body JSON NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_code, seq), 
	FOREIGN KEY(table_code) REFERENCES tables (code)
);
INSERT INTO "log" VALUES('MVXKN',1,'options','{"options": {"rounds": 3, "distance": 8, "loose_paths": false, "gold_per_miner": false, "competitive": false, "selfish": false, "no_spare_role": false}}',1.79819221629096245764e+09);
INSERT INTO "log" VALUES('MVXKN',2,'join','{"name": "Ana", "token_hash": "f782f20ad9a22126b406de1e52f68452f422f2df65de8642009447dc0dd5076a"}',1.79819221629096412653e+09);
INSERT INTO "log" VALUES('MVXKN',3,'join','{"name": "Guest 1", "token_hash": "b277cb5dc5f61028c346c53ba71e7870df667d94bb584b72bf532bc0ffeb38d8"}',1.7981922163136734962e+09);
INSERT INTO "log" VALUES('MVXKN',4,'join','{"name": "Guest 2", "token_hash": "a164c3ad0c355852b03a4605279fc706b79af87deafc67d33e62864e3708c4df"}',1.79819221632600927357e+09);
INSERT INTO "log" VALUES('MVXKN',5,'start','{"rules": 1}',1.79819221633075094221e+09);
INSERT INTO "log" VALUES('MVXKN',6,'move','{"seat": 0, "move": "NSW 1,0"}',1.79819221641999793049e+09);
INSERT INTO "log" VALUES('MVXKN',7,'move','{"seat": 1, "move": "ESW 1,-1"}',1.79819221645456624029e+09);
INSERT INTO "log" VALUES('MVXKN',8,'move','{"seat": 2, "move": "map 8,-2"}',1.79819221647959017751e+09);
INSERT INTO "log" VALUES('MVXKN',9,'move','{"seat": 0, "move": "NSW 2,-1"}',1.79819221649979424479e+09);
INSERT INTO "log" VALUES('MVXKN',10,'move','{"seat": 1, "move": "ES 2,-2"}',1.79819221651216840747e+09);
INSERT INTO "log" VALUES('MVXKN',11,'move','{"seat": 2, "move": "NE 2,0"}',1.79819221653680849076e+09);
INSERT INTO "log" VALUES('MVXKN',12,'move','{"seat": 0, "move": "discard N+E+S+W"}',1.7981922165580039025e+09);
INSERT INTO "log" VALUES('MVXKN',13,'talk','{"seat": 1, "text": "\u00a1Hola!"}',1.79819221657073187829e+09);
INSERT INTO "log" VALUES('MVXKN',14,'stand_in','{"id": 4, "level": "hard", "seed": "144469841263846295318467083187115383727"}',1.79819221658003425591e+09);
INSERT INTO "log" VALUES('NHKNM',1,'options','{"options": {"board": {"forest": ["fogbird", "-", "red", "red", "-", "twinegg", "-", "yellow", "yellow", "-", "swapberry", "-", "green", "green", "-", "slipbug", "-", "blue", "blue", "-"], "homes": [2, 7, 12, 17], "lucky_stones": [4], "gem_eaters": [14], "die": [1, 2, 3, 4, "morc", "forest"], "crystals": {"red": 6, "yellow": 6, "green": 6, "blue": 6}, "recipes": ["red yellow any", "yellow green any", "green blue any", "blue red any", "red green any", "yellow blue any", "red yellow green", "yellow green blue", "green blue red", "blue red yellow", "red red green", "yellow yellow blue", "green green red", "blue blue yellow"]}, "patience": 80}}',1.79819221659584379188e+09);
INSERT INTO "log" VALUES('NHKNM',2,'join','{"name": "Ana", "token_hash": "be49a1599b087f13dd56dd3f15a170445485764ac7bea6d3f937b85fedaeadb1"}',1.79819221659584665301e+09);
INSERT INTO "log" VALUES('NHKNM',3,'join','{"name": "Guest 1", "token_hash": "db51669bac157add7e5be3fc3b865a092c3b9a7e28a3251882b89228e2576cd5"}',1.79819221661172533041e+09);
INSERT INTO "log" VALUES('NHKNM',4,'join','{"name": "Guest 2", "token_hash": "b13c98290263a882c002534c9c04be9b9e2fcae4d1f6af04ab7964c42b506a31"}',1.79819221662150883675e+09);
INSERT INTO "log" VALUES('NHKNM',5,'start','{"rules": 1}',1.79819221663014578815e+09);
INSERT INTO "log" VALUES('NHKNM',6,'move','{"seat": 0, "move": "roll"}',1.79819221666001844402e+09);
INSERT INTO "log" VALUES('NHKNM',7,'move','{"seat": 0, "move": "roll"}',1.79819221667568325995e+09);
INSERT INTO "log" VALUES('NHKNM',8,'move','{"seat": 0, "move": "end"}',1.79819221668330216402e+09);
INSERT INTO "log" VALUES('NHKNM',9,'move','{"seat": 1, "move": "roll"}',1.79819221669581890106e+09);
INSERT INTO "log" VALUES('NHKNM',10,'move','{"seat": 0, "move": "take blue"}',1.79819221670754456521e+09);
INSERT INTO "log" VALUES('NHKNM',11,'move','{"seat": 1, "move": "roll"}',1.79819221671514630316e+09);
INSERT INTO "log" VALUES('NHKNM',12,'move','{"seat": 1, "move": "end"}',1.79819221672351956366e+09);
INSERT INTO "log" VALUES('NHKNM',13,'talk','{"seat": 1, "text": "\u00a1Hola!"}',1798192216.73493);
INSERT INTO "log" VALUES('NHKNM',14,'stand_in','{"id": 4, "level": "hard", "seed": "115838271658010038505434900685113796770"}',1.79819221674730110168e+09);
CREATE TABLE reports (
	table_code VARCHAR(16) NOT NULL, 
	server INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_code, server)
);
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	seed VARCHAR(200) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('MVXKN','saboteur','49625309641417937200684059754230133952',1.79819221629522132876e+09);
INSERT INTO "tables" VALUES('NHKNM','gus','308136773777959428594632372277762028971',1.79819221659897518156e+09);
CREATE INDEX ix_tables_created_at ON tables (created_at);
CREATE INDEX ix_log_at ON log (at);
COMMIT;
