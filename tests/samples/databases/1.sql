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
INSERT INTO "log" VALUES('VHWVP',1,'options','{"options": {"rounds": 3, "distance": 8, "loose_paths": false, "gold_per_miner": false, "competitive": false, "selfish": false, "no_spare_role": false}}',1.79817118208143520352e+09);
INSERT INTO "log" VALUES('VHWVP',2,'join','{"name": "\u017dofie \ud83c\udfb2", "token_hash": "081ac637a3e72b8939614736b5e84fb46e6493112467f4c22744af6fdb7b8a7d"}',1.79817118208195948596e+09);
INSERT INTO "log" VALUES('VHWVP',3,'bot','{"name": "Churro", "level": "easy", "seed": "131423445217145675904695676854509456560"}',1.79817118209072566029e+09);
INSERT INTO "log" VALUES('VHWVP',4,'join','{"name": "<b>Bo</b>", "token_hash": "41a927dcd9f0759b7e06f332b7a0cba24022217234ce0b55f31af0e8eb9e032e"}',1.79817118209522294998e+09);
INSERT INTO "log" VALUES('VHWVP',5,'remove','{"id": 3}',1.79817118209989714621e+09);
INSERT INTO "log" VALUES('VHWVP',6,'options','{"options": {"rounds": 3, "distance": 8, "loose_paths": false, "gold_per_miner": false, "competitive": false, "selfish": true, "no_spare_role": false}}',1.79817118210435247425e+09);
INSERT INTO "log" VALUES('HTTJQ',1,'options','{"options": {"rounds": 3, "distance": 8, "loose_paths": false, "gold_per_miner": false, "competitive": false, "selfish": false, "no_spare_role": false}}',1.79817118210918235783e+09);
INSERT INTO "log" VALUES('HTTJQ',2,'join','{"name": "Ana", "token_hash": "c9c6026a9d303f0f8f22141cf7a7f7fcc7cec025b8b1a1d8c6a8c4cf9cd682bc"}',1.79817118210926890371e+09);
INSERT INTO "log" VALUES('HTTJQ',3,'join','{"name": "Guest 1", "token_hash": "dff59d843de65a22adccff3b809ef4b8e4c279b3199c044f7b27e178babef3a6"}',1.79817118211574149136e+09);
INSERT INTO "log" VALUES('HTTJQ',4,'bot','{"name": "Churro", "level": "normal", "seed": "250364761315929313886261070457464275074"}',1.79817118212004590028e+09);
INSERT INTO "log" VALUES('HTTJQ',5,'start','{"rules": 1}',1.79817118212451887131e+09);
INSERT INTO "log" VALUES('HTTJQ',6,'move','{"seat": 0, "move": "discard rockfall"}',1.79817118213496565824e+09);
INSERT INTO "log" VALUES('HTTJQ',7,'move','{"seat": 1, "move": "discard map"}',1.79817118214587664606e+09);
INSERT INTO "log" VALUES('HTTJQ',8,'move','{"seat": 2, "move": "map 8,-2"}',1.79817118215193438531e+09);
INSERT INTO "log" VALUES('HTTJQ',9,'move','{"seat": 0, "move": "discard map"}',1.79817118217158937454e+09);
INSERT INTO "log" VALUES('HTTJQ',10,'move','{"seat": 1, "move": "discard break-cart"}',1.79817118217982101439e+09);
INSERT INTO "log" VALUES('HTTJQ',11,'move','{"seat": 2, "move": "NES 0,-1"}',1.79817118218313789362e+09);
INSERT INTO "log" VALUES('HTTJQ',12,'move','{"seat": 0, "move": "discard break-cart"}',1.79817118220278096196e+09);
INSERT INTO "log" VALUES('HTTJQ',13,'move','{"seat": 1, "move": "discard break-lamp"}',1.79817118221132802961e+09);
INSERT INTO "log" VALUES('HTTJQ',14,'move','{"seat": 2, "move": "NW 1,-1"}',1.79817118221575522425e+09);
INSERT INTO "log" VALUES('FJSTM',1,'options','{"options": {"rounds": 1, "distance": 4, "loose_paths": false, "gold_per_miner": false, "competitive": false, "selfish": false, "no_spare_role": false}}',1.79817118221853041652e+09);
INSERT INTO "log" VALUES('FJSTM',2,'join','{"name": "Ana", "token_hash": "412ed5776f80cfb246bbb53d179f36b7b5a2accb4670c84526fb9cf9fcdad280"}',1.79817118221861219412e+09);
INSERT INTO "log" VALUES('FJSTM',3,'bot','{"name": "Churro", "level": "normal", "seed": "67920750373446704668957067097539706266"}',1.79817118222422051435e+09);
INSERT INTO "log" VALUES('FJSTM',4,'bot','{"name": "Olive", "level": "normal", "seed": "127944494421013842210456928985901829635"}',1.79817118222917890543e+09);
INSERT INTO "log" VALUES('FJSTM',5,'start','{"rules": 1}',1.79817118223251485829e+09);
INSERT INTO "log" VALUES('FJSTM',6,'move','{"seat": 0, "move": "ES -1,0"}',1.79817118223988580707e+09);
INSERT INTO "log" VALUES('FJSTM',7,'move','{"seat": 1, "move": "map 4,-2"}',1.79817118224418258671e+09);
INSERT INTO "log" VALUES('FJSTM',8,'move','{"seat": 2, "move": "break-cart 0"}',1.79817118225026917454e+09);
INSERT INTO "log" VALUES('FJSTM',9,'move','{"seat": 0, "move": "discard EW"}',1.7981711822591276169e+09);
INSERT INTO "log" VALUES('FJSTM',10,'move','{"seat": 1, "move": "NS 0,-1"}',1.79817118226247715947e+09);
INSERT INTO "log" VALUES('FJSTM',11,'move','{"seat": 2, "move": "break-pick 1"}',1.79817118226813173293e+09);
INSERT INTO "log" VALUES('FJSTM',12,'move','{"seat": 0, "move": "discard SW"}',1.79817118227683734894e+09);
INSERT INTO "log" VALUES('FJSTM',13,'move','{"seat": 1, "move": "repair-pick 1"}',1.79817118228005266193e+09);
INSERT INTO "log" VALUES('FJSTM',14,'move','{"seat": 2, "move": "discard NESW"}',1.79817118228495335585e+09);
INSERT INTO "log" VALUES('FJSTM',15,'move','{"seat": 0, "move": "discard NEW"}',1.7981711822949230671e+09);
INSERT INTO "log" VALUES('FJSTM',16,'move','{"seat": 1, "move": "break-cart 2"}',1.79817118229821610447e+09);
INSERT INTO "log" VALUES('FJSTM',17,'move','{"seat": 2, "move": "discard NESW"}',1.79817118230309605595e+09);
INSERT INTO "log" VALUES('FJSTM',18,'move','{"seat": 0, "move": "discard S"}',1.79817118231145739557e+09);
INSERT INTO "log" VALUES('FJSTM',19,'move','{"seat": 1, "move": "NESW 0,-2"}',1.79817118231503081317e+09);
INSERT INTO "log" VALUES('FJSTM',20,'move','{"seat": 2, "move": "repair-cart 2"}',1.79817118232302927977e+09);
INSERT INTO "log" VALUES('FJSTM',21,'move','{"seat": 0, "move": "discard NS"}',1.79817118233209633825e+09);
INSERT INTO "log" VALUES('FJSTM',22,'move','{"seat": 1, "move": "break-pick 2"}',1.79817118233666300769e+09);
INSERT INTO "log" VALUES('FJSTM',23,'move','{"seat": 2, "move": "map 4,-2"}',1.79817118234460186958e+09);
INSERT INTO "log" VALUES('FJSTM',24,'move','{"seat": 0, "move": "discard W"}',1.79817118235328602792e+09);
INSERT INTO "log" VALUES('FJSTM',25,'move','{"seat": 1, "move": "discard N+S"}',1.7981711823569378853e+09);
INSERT INTO "log" VALUES('FJSTM',26,'move','{"seat": 2, "move": "discard NESW"}',1.79817118236202025415e+09);
INSERT INTO "log" VALUES('FJSTM',27,'move','{"seat": 0, "move": "discard E+S"}',1.7981711823699643612e+09);
INSERT INTO "log" VALUES('FJSTM',28,'move','{"seat": 1, "move": "discard map"}',1.79817118237307667729e+09);
INSERT INTO "log" VALUES('FJSTM',29,'move','{"seat": 2, "move": "discard NES"}',1.79817118237796640394e+09);
INSERT INTO "log" VALUES('FJSTM',30,'move','{"seat": 0, "move": "discard N+E+S+W"}',1.79817118238695645331e+09);
INSERT INTO "log" VALUES('FJSTM',31,'move','{"seat": 1, "move": "NEW 1,-2"}',1.7981711823917515278e+09);
INSERT INTO "log" VALUES('FJSTM',32,'move','{"seat": 2, "move": "rockfall 0,-2"}',1.79817118239859628672e+09);
INSERT INTO "log" VALUES('FJSTM',33,'move','{"seat": 0, "move": "discard ES"}',1798171182.41008);
INSERT INTO "log" VALUES('FJSTM',34,'move','{"seat": 1, "move": "NESW 0,-2"}',1.79817118241740250589e+09);
INSERT INTO "log" VALUES('FJSTM',35,'move','{"seat": 2, "move": "discard NES"}',1.798171182424655199e+09);
INSERT INTO "log" VALUES('FJSTM',36,'move','{"seat": 0, "move": "break-lamp 1"}',1.79817118243278408051e+09);
INSERT INTO "log" VALUES('FJSTM',37,'move','{"seat": 1, "move": "repair-lamp 1"}',1.79817118243573141099e+09);
INSERT INTO "log" VALUES('FJSTM',38,'move','{"seat": 2, "move": "break-cart 1"}',1.79817118244142222409e+09);
INSERT INTO "log" VALUES('FJSTM',39,'move','{"seat": 0, "move": "break-pick 1"}',1.79817118245258069034e+09);
INSERT INTO "log" VALUES('FJSTM',40,'move','{"seat": 1, "move": "repair-pick-lamp 1 pick"}',1.79817118245827627185e+09);
INSERT INTO "log" VALUES('FJSTM',41,'move','{"seat": 2, "move": "map 4,0"}',1.79817118246956086152e+09);
INSERT INTO "log" VALUES('FJSTM',42,'move','{"seat": 0, "move": "discard NS"}',1.79817118247954654689e+09);
INSERT INTO "log" VALUES('FJSTM',43,'move','{"seat": 1, "move": "discard S+W"}',1.79817118248392748833e+09);
INSERT INTO "log" VALUES('FJSTM',44,'move','{"seat": 2, "move": "discard NES"}',1.79817118249142050747e+09);
INSERT INTO "log" VALUES('FJSTM',45,'move','{"seat": 0, "move": "break-lamp 1"}',1.79817118250401210789e+09);
INSERT INTO "log" VALUES('FJSTM',46,'move','{"seat": 1, "move": "discard N+E+W"}',1.79817118250768804548e+09);
INSERT INTO "log" VALUES('FJSTM',47,'move','{"seat": 2, "move": "discard NEW"}',1.79817118251296234133e+09);
INSERT INTO "log" VALUES('FJSTM',48,'move','{"seat": 0, "move": "repair-pick 2"}',1.79817118252609038347e+09);
INSERT INTO "log" VALUES('FJSTM',49,'move','{"seat": 1, "move": "repair-lamp 1"}',1.79817118253019547465e+09);
INSERT INTO "log" VALUES('FJSTM',50,'move','{"seat": 2, "move": "N+S+W 2,-2"}',1.79817118254361581804e+09);
INSERT INTO "log" VALUES('FJSTM',51,'move','{"seat": 0, "move": "discard NEW"}',1.79817118255528521535e+09);
INSERT INTO "log" VALUES('FJSTM',52,'move','{"seat": 1, "move": "discard SW"}',1.7981711825613951683e+09);
INSERT INTO "log" VALUES('FJSTM',53,'move','{"seat": 2, "move": "NS 1,-3"}',1.79817118257167315488e+09);
INSERT INTO "log" VALUES('FJSTM',54,'move','{"seat": 0, "move": "discard E+W"}',1.79817118258048629759e+09);
INSERT INTO "log" VALUES('FJSTM',55,'move','{"seat": 1, "move": "rockfall 2,-2"}',1.79817118258664274217e+09);
INSERT INTO "log" VALUES('FJSTM',56,'move','{"seat": 2, "move": "NW 2,-2"}',1.79817118259655618671e+09);
INSERT INTO "log" VALUES('FJSTM',57,'move','{"seat": 0, "move": "discard NEW"}',1.79817118260992693905e+09);
INSERT INTO "log" VALUES('FJSTM',58,'move','{"seat": 1, "move": "discard ES"}',1.79817118261365938187e+09);
INSERT INTO "log" VALUES('FJSTM',59,'move','{"seat": 2, "move": "break-lamp 0"}',1.79817118262379527096e+09);
INSERT INTO "log" VALUES('FJSTM',60,'move','{"seat": 0, "move": "repair-pick-cart 0 cart"}',1.79817118263559246058e+09);
INSERT INTO "log" VALUES('FJSTM',61,'move','{"seat": 1, "move": "discard SW"}',1.79817118263962268825e+09);
INSERT INTO "log" VALUES('FJSTM',62,'move','{"seat": 2, "move": "discard NES"}',1.79817118264719772334e+09);
INSERT INTO "log" VALUES('FJSTM',63,'move','{"seat": 0, "move": "repair-lamp-cart 0 lamp"}',1.79817118265846323963e+09);
INSERT INTO "log" VALUES('FJSTM',64,'move','{"seat": 1, "move": "discard SW"}',1.79817118266220331195e+09);
INSERT INTO "log" VALUES('FJSTM',65,'move','{"seat": 2, "move": "discard EW"}',1.79817118266835784907e+09);
INSERT INTO "log" VALUES('FJSTM',66,'move','{"seat": 0, "move": "map 4,-2"}',1.79817118267645502088e+09);
INSERT INTO "log" VALUES('FJSTM',67,'move','{"seat": 1, "move": "discard SW"}',1.79817118268046712871e+09);
INSERT INTO "log" VALUES('FJSTM',68,'move','{"seat": 2, "move": "discard EW"}',1.79817118268684363359e+09);
INSERT INTO "log" VALUES('FJSTM',69,'move','{"seat": 0, "move": "map 4,-2"}',1.7981711827015602589e+09);
INSERT INTO "log" VALUES('FJSTM',70,'move','{"seat": 1, "move": "discard NES"}',1.79817118270548915864e+09);
INSERT INTO "log" VALUES('FJSTM',71,'move','{"seat": 2, "move": "discard repair-cart"}',1.79817118271052408216e+09);
INSERT INTO "log" VALUES('FJSTM',72,'move','{"seat": 0, "move": "rockfall -1,0"}',1.79817118272065901759e+09);
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL,
	game VARCHAR(32) NOT NULL,
	seed VARCHAR(200) NOT NULL,
	created_at DOUBLE NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('VHWVP','saboteur','284667610567377151618180559125132921298',1.79817118208059835435e+09);
INSERT INTO "tables" VALUES('HTTJQ','saboteur','107117844783033293032826031051820326745',1.79817118210899972918e+09);
INSERT INTO "tables" VALUES('FJSTM','saboteur','305824807874333247212784269040040277719',1.7981711822183558941e+09);
CREATE INDEX ix_tables_created_at ON tables (created_at);
COMMIT;
