-- What weapons fire. A monster's own missile is written inline, in its `weapon`.

register_missile "mgun"        { color = LIGHTGRAY,   delay = 15,  miss_base = 10, miss_dist = 3 }
register_missile "mchaingun"   { color = WHITE,       delay = 10,  miss_base = 10, miss_dist = 3 }
register_missile "mplasma"     { color = MULTIBLUE,   delay = 10,  miss_base = 30, miss_dist = 3, ascii = "*" }
register_missile "mrocket"     { color = BROWN,       delay = 30,  miss_base = 30, miss_dist = 5 }
register_missile "mrocketjump" { color = BROWN,       delay = 30,  miss_base = 30, miss_dist = 5,
	range = 1, flags = { MF_EXACT }, expl_flags = { EFSELFKNOCKBACK, EFSELFHALF } }
register_missile "mexplround"  { color = LIGHTGRAY,   delay = 15,  miss_base = 10, miss_dist = 3 }
register_missile "mexplground" { color = LIGHTGRAY,   delay = 15,  miss_base = 10, miss_dist = 3, expl_color = GREEN }
register_missile "mbfg"        { color = WHITE,       delay = 100, miss_base = 50, miss_dist = 10,
	ascii = "*", flags = { MF_EXACT }, expl_delay = 33, expl_color = GREEN,
	expl_flags = { EFSELFSAFE, EFAFTERBLINK, EFCHAIN, EFHALFKNOCK, EFNODISTANCEDROP } }
register_missile "mbfgover"    { color = WHITE,       delay = 200, miss_base = 50, miss_dist = 10,
	ascii = "*", flags = { MF_EXACT }, expl_delay = 33, expl_color = GREEN,
	expl_flags = { EFSELFSAFE, EFAFTERBLINK, EFCHAIN, EFHALFKNOCK, EFNODISTANCEDROP } }
register_missile "mblaster"    { color = MULTIYELLOW, delay = 10,  miss_base = 30, miss_dist = 5 }
register_missile "mknife"      { color = LIGHTGRAY,   delay = 50,  miss_base = 10, miss_dist = 3,
	range = 5, flags = { MF_EXACT } }
register_missile "mulaser"     { color = MULTIYELLOW, delay = 10,  miss_base = 10, miss_dist = 3 }
register_missile "mutristar"   { color = LIGHTBLUE,   delay = 20,  miss_base = 1,  miss_dist = 3,
	ascii = "*", expl_color = LIGHTBLUE }
register_missile "munapalm"    { color = BROWN,       delay = 10,  miss_base = 30, miss_dist = 5,
	expl_delay = 80, content = "lava" }
register_missile "mumjoll"     { color = LIGHTGRAY,   delay = 50,  miss_base = 10, miss_dist = 3,
	range = 5, flags = { MF_EXACT } }
register_missile "murbazooka"  { color = BROWN,       delay = 30,  miss_base = 30, miss_dist = 5,
	flags = { MF_EXACT } }
register_missile "muacid"      { color = GREEN,       delay = 10,  miss_base = 30, miss_dist = 5,
	expl_delay = 80, expl_color = GREEN, content = "acid" }
register_missile "mubfg10k"    { color = GREEN,       delay = 15,  miss_base = 30, miss_dist = 5,
	flags = { MF_EXACT }, expl_delay = 25, expl_color = GREEN, expl_flags = { EFHALFKNOCK, EFNODISTANCEDROP } }
register_missile "murailgun"   { color = LIGHTGREEN,  delay = 5,   miss_base = 3,  miss_dist = 3,
	flags = { MF_RAY, MF_HARD } }

register_shotgun "snormal"  { maxrange = 15, spread = 3, reduce = 0.07 }
register_shotgun "swide"    { maxrange = 8,  spread = 3, reduce = 0.1 }
register_shotgun "sfocused" { maxrange = 15, spread = 2, reduce = 0.05 }
register_shotgun "splasma"  { maxrange = 15, spread = 3, reduce = 0.05 }
