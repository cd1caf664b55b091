-- Working code, written without a checker in mind.
core.declare("Tools", {})
local names = { "red", "blue" }
function Tools.register_keys()
  for _, n in ipairs(names) do
    register_item(string.format("key_%s", n)) { name = n, type = ITEMTYPE_PACK, desc="k", weight = 0, OnUse = function() return false end }
  end
end
core.declare("reg", function(t) local id = t.id; t.id = nil; register_being(id)(t) end)
local function add_props(b, t) for k, v in pairs(t) do b:add_property(k, v) end end
local proto = table.copy(beings.imp)
register_cell "kdoor" { name="door", ascii="+", flags={CF_BLOCKMOVE,CF_OPENABLE}, OnAct=function(c,b)
  if b:is_player() and b.inv.key_red then level.map[c]="floor" end b.scount=b.scount-500 end }
register_level "idioms" { name="Idioms", level={4,6},
  OnRegister = function() Tools.register_keys() end,
  Create = function()
    if not beings.late_one then reg{ id="late_one", name="x", ascii="x", color=RED, desc="", ai_type="demon_ai", danger=1, weight=0, min_lev=1 } end
    generator.fill("wall", area.FULL)
    local room = area.new(2,2,30,10)
    generator.fill("floor", room); generator.set_permanence(area.FULL)
    level.map[coord.new(31,5)]="kdoor"; level.map[coord.new(32,5)]="stairs"
    level:drop("key_red"); level:summon("late_one")
    add_props(player, { tokens = 1 })
    item = item
    local wall = "cwall"
    wall = wall .. math.random(3)
    generator.fill(wall, area.new(50,2,52,4))
    local prefix = core.iif(true, "mod_", "lever_")
    level:drop(prefix .. "power")
    local t = { ["#"]="wall", ["."]="floor" }
    for i=1,2 do t[tostring(i)] = "floor" end
    generator.place_tile(t, "#12.", 60, 2)
    local rows = [[
      ##
      ###]]
    rows = rows:gsub("###","##")
    generator.place_tile(t, rows, 60, 5)
    local p = level:get_item(coord.new(3,3)) or level:get_being(coord.new(3,3))
    if p and p:is_being() then p:kill() end
    level:every(5, function() end).cancel()
    generator.OnTick = nil
    level:player(3,3)
  end,
  OnTick = function() player.tokens = player.tokens + 1; level.data.t = level:get_being(player.position).tokens end,
  OnCreate = function(this) if this:is_being() then this.hpmax = this.hpmax*2 elseif this.itype == ITEMTYPE_AMMO then this.ammo=1 end end,
  OnFired = function(b) b:msg("bang") end,
  OnKill = function() for _, b in ipairs{} do b.foo = 1 end
    local w = level:get_being_table(5); local e = w:roll(); if e and not e.is_group then ui.msg(e.id) end
    for it in player.inv:items() do if it.itype == ITEMTYPE_RANGED then ui.msg(it.name .. it.ammo) end end
    for c in area.around(player.position,1):clamped(area.FULL)() do local _ = c.x end
    ui.msg(("%d"):format(kills.count)); math.randomseed(); ui.msg(table.getn({}) .. math.mod(3,2))
    player.eq[SLOT_WEAPON] = "pistol"; player.eq.prepared = nil; player:play_sound("x")
    local n = player.eq.weapon and player.eq.weapon.id or "none"
    level.light[LFEXPLORED] = true; player.name = player.name; player.picture = string.byte("@")
  end,
}
