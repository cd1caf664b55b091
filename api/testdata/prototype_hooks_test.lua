-- A being's prototype holds its AI's hooks along with its own.
local at, note, take = probe.at, probe.note, probe.take

local function sentry( t, fields )
	register_ai "sentry_ai" {
		OnCreate = function ( b ) b:add_property( "ai_state", "watch" ) note( "ai-create" )() end,
		OnAttacked = probe.spy( "ai-hurt" ),
		states = { watch = function ( b ) b.scount = b.scount - 1000 note( "ai-act" )() end },
	}
	fields.ai_type = "sentry_ai"
	probe.being( "sentry", fields )
	probe.start( t )
	return beings.sentry
end

local function own() return { OnCreate = note( "create" ), OnAction = note( "act" ), OnAttacked = note( "hurt" ) } end

-- The hooks that an action and a wound run.
local function live( t, b )
	take()
	b.scount = 4900
	t:wait( 1 )
	b:apply_damage( 1 )
	return take()
end

test( "a script can call each joined hook", function ( t )
	local proto = sentry( t, own() )
	local b = level:drop_being( "sentry", at( 20 ) )
	t:eq( take(), "ai-create create" )
	b.scount = 5000
	proto.OnCreate( b )
	proto.OnAction( b )
	proto.OnAttacked( b, player )
	t:eq( { take(), probe.args }, { "ai-create create ai-act act hurt ai-hurt", { b, player } } )
	t:fails( function () proto.OnAction( 3 ) end, "must be a being" )
end )

test( "a wrapped hook runs the AI's once", function ( t )
	local proto = sentry( t, own() )
	for _, name in ipairs{ "OnCreate", "OnAction", "OnAttacked" } do proto[name] = core.create_seq_function( proto[name], note( "+" ) ) end
	local b = level:drop_being( "sentry", at( 20 ) )
	t:eq( take(), "ai-create create +" )
	t:eq( live( t, b ), "ai-act act + hurt ai-hurt +" )
end )

for name, fields in pairs{ with = own, without = function () return {} end } do
	test( "assigning replaces the AI of a living being " .. name .. " hooks of its own, until it is undone", function ( t )
		local proto = sentry( t, fields() )
		local b = level:drop_being( "sentry", at( 20 ) )
		local before, act, hurt = live( t, b ), proto.OnAction, proto.OnAttacked
		proto.OnAction, proto.OnAttacked = note( "new-act" ), note( "new-hurt" )
		t:eq( live( t, b ), "new-act new-hurt" )
		proto.OnAction, proto.OnAttacked = nil, nil
		t:eq( live( t, b ), "" )
		proto.OnAction, proto.OnAttacked = act, hurt
		t:eq( live( t, b ), before )
	end )
end

test( "the prototypes of an older save, which were never joined, keep their AI", function ( t )
	local proto = sentry( t, {} )
	table.merge( proto, own() )
	proto.__joined = nil
	t:eq( live( t, level:drop_being( "sentry", at( 20 ) ) ), "ai-act act hurt ai-hurt" )
end )

test( "a being whose OnCreate is replaced still gets its AI", function ( t )
	sentry( t, own() ).OnCreate = note( "new" )
	t:eq( { level:drop_being( "sentry", at( 20 ) ).ai_state, take() }, { "watch", "ai-create new" } )
end )

test( "a copied prototype brings its own hooks, and not its AI's", function ( t )
	local copy = table.copy( sentry( t, own() ) )
	copy.ai_type = ""
	register_being( "statue", copy )
	local b = level:drop_being( "statue", at( 20 ) )
	beings.statue.OnAttacked( b )
	t:eq( { take(), live( t, b ) }, { "create hurt", "act hurt" } )
end )

test( "a stock AI can be called, wrapped and replaced", function ( t )
	probe.start( t )
	local b, stock = level:drop_being( "demon", at( 16 ) ), beings.demon.OnAction
	beings.demon.OnAttacked( b )
	t:eq( b.boredom, 0 )
	beings.demon.OnAction = function () end
	t:wait( 100 )
	t:eq( b.position, at( 16 ) )
	beings.demon.OnAction = function ( self ) stock( self ) end
	t:wait( 80 )
	t:eq( b:distance_to( player ), 1 )
end )

test( "a wrapper may trip over a being that its AI has killed", function ( t )
	local proto = sentry( t, {} )
	ais.sentry_ai.states.watch = function ( b ) b:kill() end
	proto.OnAction = core.create_seq_function( proto.OnAction, note( "after" ), function ( b ) b.hp = 1 end )
	level:drop_being( "sentry", at( 20 ) ).scount = 4900
	t:wait( 1 )
	t:eq( take(), "ai-create after" )
end )

test( "an AI needs neither of the states that ai_tools names", function ( t )
	sentry( t, { flags = { BF_HUNTING } } )
	for _, step in ipairs{ "pursue_action", "idle_action_ranged" } do
		ais.sentry_ai.states.watch = function ( b ) return ai_tools[step]( b ) end
		local b = level:drop_being( "sentry", at( 14 ) )
		t:wait( 100 )
		t:eq( { b.ai_state, b:distance_to( player ) }, { "watch", 1 } )
		b:destroy()
	end
end )
