-- Parts of an AI with the states idle, pursue and hunt, made of the steps of ai_tools.
local aitk = {}

local PATIENCE = 8 -- steps after a foe that is out of sight

local function seen_foe( self )
	local foe = self:get_foe()
	if not foe or not self:in_sight( foe ) then return nil end
	self.target, self.boredom = foe.uid, 0
	return foe
end

function aitk.basic_init( self, use_packs, use_armor )
	for name, value in pairs{
		ai_state = "idle", target = false, move_to = false, boredom = 0, attackchance = self.__proto.attackchance,
		use_packs = use_packs or false, use_armor = use_armor or false,
	} do
		self:add_property( name, value )
	end
end

function aitk.basic_on_attacked( self )
	self.boredom = 0
	if self.ai_state == "idle" then self.ai_state = "hunt" end
end

function aitk.basic_idle( self )
	if seen_foe( self ) or self.flags[BF_HUNTING] and self:get_foe() then return "hunt" end
	ai_tools.idle_action_melee( self )
	return "idle"
end

function aitk.basic_pursue( self )
	if seen_foe( self ) then return "hunt" end
	local steps = self.boredom + 1
	if not self:get_foe() or steps > PATIENCE and not self.flags[BF_HUNTING] then
		self.target, self.boredom = false, 0
		return "idle"
	end
	ai_tools.pursue_action( self )
	if self.__ptr then self.boredom = steps end
	return "pursue"
end

function aitk.pursue_hunt( self )
	local foe = seen_foe( self )
	if not foe then return "pursue" end
	local gun = self.eq.weapon
	if self.use_packs and self.hp < self.hpmax / 2 and ai_tools.use_item_check( self ) then
		ai_tools.use_item_action( self )
	elseif self:distance_to( foe ) == 1 then
		ai_tools.melee_action( self )
	elseif gun and not ai_tools.noammo_check( self ) and math.random( 100 ) <= self.attackchance then
		ai_tools.attack_action( self )
	else
		ai_tools.pursue_action( self )
	end
	return "hunt"
end

return aitk
