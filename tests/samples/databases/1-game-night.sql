BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE log (
	table_code VARCHAR(16) NOT NULL, 
	seq INTEGER NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	body JSON NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_code, seq), 
	FOREIGN KEY(table_code) REFERENCES tables (code)
);
INSERT INTO "log" VALUES('QTTPS',1,'options','{"options": {"board": {"forest": ["sol", "slipbug", "luna", "-", "twinegg", "luna"], "homes": [0, 1, 3, 5], "lucky_stones": [1, 2], "gem_eaters": [5], "die": [1, 2, 7, "morc", "forest"], "crystals": {"sol": 5, "luna": 7}, "recipes": ["sol", "luna any", "sol luna", "luna luna sol", "any any"]}, "patience": 80}}',1.79818201641581153866e+09);
INSERT INTO "log" VALUES('QTTPS',2,'join','{"name": "Ana", "token_hash": "2c75c55cd32873b8ca12eb5d91abc5fa55db9473cedbbb190d729b6f8700a820"}',1.79818201641690468789e+09);
INSERT INTO "log" VALUES('QTTPS',3,'join','{"name": "Guest 1", "token_hash": "56d9a46663c9d4d7e03a02cab06d059b197bef899220ee6bcd2cea5ae15e8768"}',1.79818201645040392873e+09);
INSERT INTO "log" VALUES('QTTPS',4,'join','{"name": "Guest 2", "token_hash": "8befb28dc82676c58dc126617bf7f1198d3eff1e33f079a95e9960a250918290"}',1.7981820164566895962e+09);
INSERT INTO "log" VALUES('QTTPS',5,'start','{"rules": 1}',1798182016.46271);
INSERT INTO "log" VALUES('QTTPS',6,'settings','{"clock": 3600, "hints": true}',1.79818201646964931491e+09);
INSERT INTO "log" VALUES('QTTPS',7,'talk','{"seat": 1, "text": "\u00a1Hola! <b>\ud83c\udfb2</b>"}',1.79818201649192070962e+09);
INSERT INTO "log" VALUES('QTTPS',8,'move','{"seat": 0, "move": "roll"}',1.79818201650766587261e+09);
INSERT INTO "log" VALUES('QTTPS',9,'move','{"seat": 0, "move": "take sol"}',1.79818201651719689363e+09);
INSERT INTO "log" VALUES('QTTPS',10,'move','{"seat": 0, "move": "heal 2 sol"}',1.79818201652654099465e+09);
INSERT INTO "log" VALUES('QTTPS',11,'move','{"seat": 0, "move": "end"}',1.79818201653793096543e+09);
INSERT INTO "log" VALUES('QTTPS',12,'move','{"seat": 1, "move": "roll"}',1.79818201654656267167e+09);
INSERT INTO "log" VALUES('QTTPS',13,'move','{"seat": 1, "move": "catch"}',1.79818201655566048619e+09);
INSERT INTO "log" VALUES('QTTPS',14,'move','{"seat": 1, "move": "spin 1"}',1.79818201656433367726e+09);
INSERT INTO "log" VALUES('QTTPS',15,'move','{"seat": 1, "move": "take sol"}',1.79818201657293367384e+09);
INSERT INTO "log" VALUES('QTTPS',16,'move','{"seat": 1, "move": "end"}',1.79818201658103418347e+09);
INSERT INTO "log" VALUES('QTTPS',17,'move','{"seat": 2, "move": "roll"}',1.79818201658845686907e+09);
INSERT INTO "log" VALUES('QTTPS',18,'move','{"seat": 2, "move": "end"}',1.79818201659591460229e+09);
INSERT INTO "log" VALUES('QTTPS',19,'move','{"seat": 0, "move": "roll"}',1.79818201660380220414e+09);
INSERT INTO "log" VALUES('QTTPS',20,'move','{"seat": 0, "move": "take luna"}',1.79818201661169981952e+09);
INSERT INTO "log" VALUES('QTTPS',21,'move','{"seat": 2, "move": "take luna"}',1.79818201661959481234e+09);
INSERT INTO "log" VALUES('QTTPS',22,'move','{"seat": 0, "move": "roll"}',1.79818201662760233884e+09);
INSERT INTO "log" VALUES('QTTPS',23,'move','{"seat": 0, "move": "copy luna"}',1.79818201663561606402e+09);
INSERT INTO "log" VALUES('QTTPS',24,'move','{"seat": 0, "move": "heal 1 luna luna"}',1.79818201664184904096e+09);
INSERT INTO "log" VALUES('QTTPS',25,'move','{"seat": 0, "move": "feed nothing"}',1.79818201664789438249e+09);
INSERT INTO "log" VALUES('QTTPS',26,'move','{"seat": 0, "move": "end"}',1.79818201665372514727e+09);
INSERT INTO "log" VALUES('QTTPS',27,'move','{"seat": 1, "move": "roll"}',1.79818201665939974781e+09);
INSERT INTO "log" VALUES('QTTPS',28,'move','{"seat": 1, "move": "take luna"}',1.79818201666541290289e+09);
INSERT INTO "log" VALUES('QTTPS',29,'move','{"seat": 1, "move": "heal 2 luna sol"}',1.79818201667190718648e+09);
INSERT INTO "log" VALUES('QTTPS',30,'move','{"seat": 1, "move": "end"}',1.79818201667769122118e+09);
INSERT INTO "log" VALUES('QTTPS',31,'move','{"seat": 2, "move": "roll"}',1.79818201668339872362e+09);
INSERT INTO "log" VALUES('QTTPS',32,'move','{"seat": 2, "move": "roll"}',1.79818201668897652625e+09);
INSERT INTO "log" VALUES('QTTPS',33,'move','{"seat": 2, "move": "catch"}',1.79818201669501876826e+09);
INSERT INTO "log" VALUES('QTTPS',34,'move','{"seat": 2, "move": "spin 1"}',1.79818201670113873478e+09);
INSERT INTO "log" VALUES('QTTPS',35,'move','{"seat": 2, "move": "take sol"}',1.79818201670705890655e+09);
INSERT INTO "log" VALUES('QTTPS',36,'move','{"seat": 2, "move": "heal 1 luna sol"}',1.79818201671305942534e+09);
INSERT INTO "log" VALUES('QTTPS',37,'move','{"seat": 2, "move": "end"}',1.7981820167187578678e+09);
INSERT INTO "log" VALUES('QTTPS',38,'move','{"seat": 0, "move": "roll"}',1.79818201672427105909e+09);
INSERT INTO "log" VALUES('QTTPS',39,'move','{"seat": 0, "move": "end"}',1.79818201672999501226e+09);
INSERT INTO "log" VALUES('QTTPS',40,'move','{"seat": 1, "move": "roll"}',1.79818201673789310451e+09);
INSERT INTO "log" VALUES('QTTPS',41,'move','{"seat": 1, "move": "end"}',1.798182016743594408e+09);
INSERT INTO "log" VALUES('QTTPS',42,'move','{"seat": 2, "move": "roll"}',1.79818201674913454059e+09);
INSERT INTO "log" VALUES('QTTPS',43,'move','{"seat": 0, "move": "catch"}',1.79818201675470280649e+09);
INSERT INTO "log" VALUES('QTTPS',44,'move','{"seat": 2, "move": "roll"}',1.79818201676025629046e+09);
INSERT INTO "log" VALUES('QTTPS',45,'move','{"seat": 2, "move": "take luna"}',1.7981820167661137581e+09);
INSERT INTO "log" VALUES('QTTPS',46,'move','{"seat": 2, "move": "roll"}',1.7981820167717072964e+09);
INSERT INTO "log" VALUES('QTTPS',47,'move','{"seat": 2, "move": "copy luna"}',1.79818201677781915664e+09);
INSERT INTO "log" VALUES('QTTPS',48,'move','{"seat": 2, "move": "end"}',1.79818201678378605844e+09);
INSERT INTO "log" VALUES('QTTPS',49,'move','{"seat": 0, "move": "roll"}',1.79818201678957486147e+09);
INSERT INTO "log" VALUES('QTTPS',50,'move','{"seat": 0, "move": "take luna"}',1.7981820167955179214e+09);
INSERT INTO "log" VALUES('QTTPS',51,'move','{"seat": 0, "move": "end"}',1.79818201680181431766e+09);
INSERT INTO "log" VALUES('QTTPS',52,'move','{"seat": 1, "move": "roll"}',1.79818201680776047703e+09);
INSERT INTO "log" VALUES('QTTPS',53,'move','{"seat": 0, "move": "take sol"}',1.79818201681363654129e+09);
INSERT INTO "log" VALUES('QTTPS',54,'move','{"seat": 1, "move": "roll"}',1.7981820168194406033e+09);
INSERT INTO "log" VALUES('QTTPS',55,'move','{"seat": 1, "move": "spin 5"}',1.79818201682561230663e+09);
INSERT INTO "log" VALUES('QTTPS',56,'move','{"seat": 1, "move": "take sol"}',1.79818201683165216448e+09);
INSERT INTO "log" VALUES('QTTPS',57,'move','{"seat": 0, "move": "catch"}',1.79818201683749198912e+09);
INSERT INTO "log" VALUES('QTTPS',58,'move','{"seat": 1, "move": "end"}',1.79818201684367132186e+09);
INSERT INTO "log" VALUES('QTTPS',59,'move','{"seat": 2, "move": "roll"}',1.79818201684985232353e+09);
INSERT INTO "log" VALUES('QTTPS',60,'move','{"seat": 2, "move": "feed luna"}',1.79818201685675406456e+09);
INSERT INTO "log" VALUES('QTTPS',61,'move','{"seat": 2, "move": "end"}',1.79818201686373925216e+09);
INSERT INTO "log" VALUES('QTTPS',62,'move','{"seat": 0, "move": "roll"}',1.79818201687000322345e+09);
INSERT INTO "log" VALUES('QTTPS',63,'move','{"seat": 0, "move": "take sol"}',1.79818201687706160545e+09);
INSERT INTO "log" VALUES('QTTPS',64,'move','{"seat": 0, "move": "spin 2"}',1798182016.88407);
INSERT INTO "log" VALUES('QTTPS',65,'move','{"seat": 0, "move": "copy luna"}',1.7981820168904266358e+09);
INSERT INTO "log" VALUES('QTTPS',66,'move','{"seat": 1, "move": "copy sol"}',1.79818201689684224126e+09);
INSERT INTO "log" VALUES('QTTPS',67,'move','{"seat": 2, "move": "catch"}',1.79818201690298128123e+09);
INSERT INTO "log" VALUES('QTTPS',68,'move','{"seat": 0, "move": "heal 0 luna luna sol"}',1.79818201690886759753e+09);
INSERT INTO "log" VALUES('VJZHF',1,'options','{"options": {"rounds": 3, "distance": 8, "loose_paths": false, "lone_boss": false}}',1.79818201691342234617e+09);
INSERT INTO "log" VALUES('VJZHF',2,'settings','{"clock": 3600, "hints": true}',1.79818201691353249547e+09);
INSERT INTO "log" VALUES('VJZHF',3,'series','{"games": 1}',1.7981820169136123657e+09);
INSERT INTO "log" VALUES('VJZHF',4,'join','{"name": "Ana", "wins": 1, "token_hash": "2c75c55cd32873b8ca12eb5d91abc5fa55db9473cedbbb190d729b6f8700a820"}',1.79818201691368079186e+09);
INSERT INTO "log" VALUES('VJZHF',5,'join','{"name": "Guest 1", "wins": 0, "token_hash": "56d9a46663c9d4d7e03a02cab06d059b197bef899220ee6bcd2cea5ae15e8768"}',1.79818201691374826428e+09);
INSERT INTO "log" VALUES('VJZHF',6,'join','{"name": "Guest 2", "wins": 0, "token_hash": "8befb28dc82676c58dc126617bf7f1198d3eff1e33f079a95e9960a250918290"}',1.79818201691381239892e+09);
INSERT INTO "log" VALUES('VJZHF',7,'start','{"rules": 1}',1.79818201691387605668e+09);
INSERT INTO "log" VALUES('QTTPS',69,'rematch','{"code": "VJZHF", "game": "saboteur2"}',1.79818201691687440868e+09);
INSERT INTO "log" VALUES('VJZHF',8,'talk','{"seat": 0, "subject": "goal 8,0", "says": "gold"}',1.79818201692107272147e+09);
INSERT INTO "log" VALUES('VJZHF',9,'stand_in','{"id": 5, "level": "normal", "seed": "62485015806867771157571410062667997216"}',1.79818201692690753934e+09);
INSERT INTO "log" VALUES('VJZHF',10,'return','{"id": 5}',1.79818201693439579007e+09);
INSERT INTO "log" VALUES('VJZHF',11,'stand_in','{"id": 6, "level": "normal", "seed": "26651903224544363239985244342655065836"}',1.79818201693988299373e+09);
INSERT INTO "log" VALUES('VJZHF',12,'offer','{"id": 6, "offered": true}',1.79818201694603657723e+09);
INSERT INTO "log" VALUES('VJZHF',13,'take_over','{"id": 6, "name": "\u017dofie", "token_hash": "e7d876fb14f7e1addef8be8f15f9cd26fcff88f0372f51b5ed1e9693fff05821"}',1.79818201694932961465e+09);
INSERT INTO "log" VALUES('VJZHF',14,'settings','{"clock": 1}',1798182016.95271);
INSERT INTO "log" VALUES('VJZHF',15,'move','{"seat": 0, "move": "discard map", "timed_out": true}',1.79818201795623660091e+09);
INSERT INTO "log" VALUES('VJZHF',16,'settings','{"clock": 0}',1.79818201797798442841e+09);
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	game VARCHAR(32) NOT NULL, 
	seed VARCHAR(200) NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('QTTPS','gus','154478113405461448265559382443582894355',1798182016.41444);
INSERT INTO "tables" VALUES('VJZHF','saboteur2','22635230187970572200178110974104423826',1.79818201691325211524e+09);
CREATE INDEX ix_tables_created_at ON tables (created_at);
COMMIT;
