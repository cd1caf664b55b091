-- Compares the stock prototypes with tables of expected values. spec_test.go appends a call of `expect` for each row.

local function words( text )
	local list = {}
	for word in text:gmatch( "%S+" ) do table.insert( list, word ) end
	return list
end

local function sorted( list )
	table.sort( list )
	return table.concat( list, " " )
end

-- A cell's text as a value: a constant's number, a number, a boolean or the text itself.
local function value_of( text )
	if text == "true" or text == "false" then return text == "true" end
	local constant = text:match( "^[A-Z][A-Z0-9_]+$" ) and rawget( _G, text )
	return constant or tonumber( text ) or text
end

-- Each of these takes a prototype, a column and its text, and returns what was got and what is wanted.

local function plain( proto, column, text )
	local got = proto[column]
	if text == "" and ( got == nil or got == 0 ) then got = "" end
	return got, value_of( text )
end

local function literal( field )
	return function ( proto, _, text ) return proto[field], text end
end

local function default( number )
	return function ( proto, column, text ) return proto[column] or number, tonumber( text ) or number end
end

local function id_in( registry )
	return function ( proto, column, text )
		local entry = proto[column] and registry( proto )[proto[column]]
		return entry and entry.id or "", text
	end
end

local function pairs_of( proto, column, text )
	local got = {}
	for key, amount in pairs( proto[column] or {} ) do
		if amount ~= 0 then table.insert( got, key .. "=" .. amount ) end
	end
	return sorted( got ), sorted( words( text ) )
end

local function flags( proto, column, text )
	local got, want = {}, {}
	for flag, set in pairs( proto[column] or {} ) do
		local derived = items[proto.id] and ( flag == proto.type or flag == IF_SETITEM and proto.set )
		if set and not derived then table.insert( got, flag ) end
	end
	for i, name in ipairs( words( text ) ) do want[i] = _G[name] end
	return sorted( got ), sorted( want )
end

local function hooks( proto, _, text )
	local got = {}
	for key, hook in pairs( proto ) do
		if type( hook ) == "function" and key:match( "^On" ) then table.insert( got, key ) end
	end
	local want = words( text )
	for _, joined in ipairs( proto.ai_type and { "OnAction", "OnAttacked", "OnCreate" } or {} ) do -- every being has them
		if not text:find( joined ) then table.insert( want, joined ) end
	end
	return sorted( got ), sorted( want )
end

local COLUMNS = {
	id = literal( "id" ), ascii = literal( "ascii" ),
	flags = flags, expl_flags = flags, hooks = hooks, resist = pairs_of, mods = pairs_of,
	rechargeamount = default( 1 ), rechargedelay = default( 5 ),
	corpse  = id_in( function () return cells end ),
	content = id_in( function () return cells end ),
	ammo_id = id_in( function () return items end ),
	missile = id_in( function ( proto ) return proto.flags[IF_SHOTGUN] and shotguns or missiles end ),
	match   = function ( proto, _, text ) return proto.Match ~= nil, text ~= "" end,
	weapon  = function ( proto, _, text ) return items["nat_" .. proto.id] and "nat_" .. proto.id or "", text end,
	["cells.ascii"] = literal( "asciilow" ),
}

local function list_faults( registry, row, faults )
	local proto = _G[registry][row.id]
	if not proto then return table.insert( faults, row.id .. " is missing" ) end
	for column, text in pairs( row ) do
		local got, want = ( COLUMNS[registry .. "." .. column] or COLUMNS[column] or plain )( proto, column, text )
		if got ~= want then
			table.insert( faults, ( "%s.%s is %s, want %s" ):format( row.id, column, tostring( got ), tostring( want ) ) )
		end
	end
end

local expected = {}

-- `row` maps each column's name to its text.
core.declare( "expect", function ( registry, row )
	if not expected[registry] then
		expected[registry] = {}
		test( registry, function ( t )
			local faults = {}
			for _, want_row in ipairs( expected[registry] ) do list_faults( registry, want_row, faults ) end
			t:eq( table.concat( faults, "; " ), "" )
		end )
	end
	table.insert( expected[registry], row )
end )
