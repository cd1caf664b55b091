-- What DRL 0.10 adds to the stock content. It loads when a script first needs it, which may be after that script has taken an id.

for name, value in pairs{ drl = DoomRL, core_module = "drl", mortem = {}, aitk = require "drl:base/later/aitk" } do
	if rawget( _G, name ) == nil then rawset( _G, name, value ) end
end

for new, old in pairs{
	smart_evasive_ai = "former_ai", smart_hybrid_ai = "baron_ai", flock_ai = "demon_ai", charger_ai = "lostsoul_ai",
	angel_ai = "melee_seek_ai",
} do
	ais[new] = ais[new] or ais[old]
end

DoomRL.GetRandomName = DoomRL.GetRandomName or DoomRL.random_name

require "drl:base/later/terrain"
require "drl:base/later/states"
require "drl:base/later/perks"
