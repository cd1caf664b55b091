package solve

import (
	"slices"
	"strings"
	"sync"

	"drl/lua"
)

// A role is what a native means to the search. One that is not listed here is taken to change the game.
type role uint32

const (
	harmless    role = 1 << iota // it changes nothing but its own results
	cosmetic                     // it changes nothing that bears on progress, and its arguments do not matter
	numeric                      // its result depends on its numbers alone
	rewrites                     // it changes the table that it is given first
	seesPlayer                   // its result may depend on where the player stands
	seesSquare                   // or only on whether it stands on the square that is named
	seesBeings                   // or on which monsters there are
	seesDeaths                   // or on which have died, on any level
	seesMonster                  // or on where one of them stands
	seesItems                    // or on where items lie
	seesAffects                  // or on the player's affects, or anything's perks
	seesSight                    // or on what the player sees
	seesPack                     // or on all that a being carries
	affects                      // it gives the player an affect, or anything a perk
	hurts                        // it may hurt the player
	moves                        // it moves a being
	rolls                        // it draws on the dice
	asks                         // it puts a question
	summons                      // it brings monsters
	marks                        // it marks squares
)

// roles goes by whole names, or by their start where that ends in a star. The first that fits counts.
var roles = []struct {
	role
	names string
}{
	{cosmetic, `ui.blink ui.blood_slide ui.clear_feel ui.continue ui.msg ui.msg_clear ui.msg_enter ui.msg_feel ui.plot_screen
		ui.repeat_feel ui.set_hint being:msg level:play_sound thing:play_sound core.play_music core.log core.print base.print
		player:add_history player:add_medal player:add_badge player:add_exp level:recalc_fluids
		player:set_achievement level:set_raw_deco level:animate_cell`},
	{harmless | cosmetic, `base.tostring base.type base.assert string.format seconds_to_string`},
	{asks, `ui.msg_confirm ui.msg_choice ui.choice ui.confirm ui.query`},
	{harmless | rewrites, `table.insert table.remove table.sort table.merge table.imerge table.transform base.rawset base.setmetatable`},
	{harmless | rewrites | rolls, `table.shuffle`},
	{harmless | rolls, `math.random math.dice resolverange table.random_pick coord.random coord:random* area:random* generator.random_*
		generator.find_random* generator.roll_pair generator.drop_coord level:roll_* weight_table:roll level:random_*
		level:find_random* level:drop_coord core.get_unknown_assembly`},
	{rolls | summons, `level:summon level:flood_monster* generator.place_vault`},
	{summons, `level:drop_being* being:spawn`},
	{affects, `player:set_affect being:set_affect game_object:add_perk being:refresh_perk being:apply_powerup_perk being:apply_timed_perk`},
	{marks, `level:set_light_flag level:set_raw_style generator.transmute_style`},
	{hurts, `being:apply_damage`},
	{moves, `being:relocate thing:displace`},
	{rolls | moves, `being:phase`},
	{rolls, `level:drop level:area_drop level:flood_items generator.scatter*`},
	{0, `math.randomseed base.setfenv base.loadstring`},
	{harmless | numeric, `math.* ^ base.tonumber`},
	{harmless | seesSquare, `level:get_being`},
	{harmless | seesPlayer | seesBeings, `level:beings_in_range being:get_foe`},
	{harmless | seesPlayer | seesBeings | seesItems, `level:children_in_range game_object:children game_object:get_child_count
		thing:siblings_in_range level:is_empty* generator.is_empty* generator.find_empty_coord level:find_empty_coord`},
	{harmless | seesBeings, `level:beings level:get_enemies_left`},
	{harmless | seesDeaths, `kills.* uids.*`},
	{harmless | seesItems, `level:get_item level:items level:items_in_range`},
	{harmless | seesPlayer | seesSight, `level:is_visible thing:is_visible level:get_light_flag being:in_sight`},
	{harmless | seesPack, `inv:empty inv:items inv:size being:items being:inv_items`},
	{harmless | seesAffects, `player:is_affect player:get_affect_time being:is_affect being:get_affect_time game_object:is_perk
		 game_object:get_perk_time thing:find_perk`},
	{harmless, `% for base.* string.* table.* coord* area* weight_table* things t:outcome t:messages ui.msg_history statistics.get_date
		core.bydiff core.ifdiff core.iif core.game_* core.is_* core.power_duration core.being_plural
		level:get_* level:is_* level:eye_contact level:raw_get_cell generator.get_* generator.fast_get_cell generator.find_coord
		generator.around generator.cross_around generator.each generator.scan generator.cell_set generator.squares generator.read_map
		level:around level:cross_around level:each level:scan level:find_coord core.call_new core.nothing ui.is_pad
		game_object:get_* game_object:has_property thing:distance_to thing:get_uid thing:is_* being:get_* being:is_player
		being:eye_contact being:set_items being:select_slot_by_letter eq:empty
		eq:items item:get_* item:is_damaged item:can_* player:has_* player:get_*`},
}

func roleOf(name string) role {
	for _, r := range roles {
		if slices.ContainsFunc(strings.Fields(r.names), func(pattern string) bool { return fits(name, pattern) }) {
			return r.role
		}
	}
	return 0
}

func fits(name, pattern string) bool {
	start, open := strings.CutSuffix(pattern, "*")
	return name == pattern || open && strings.HasPrefix(name, start)
}

// knownRoles spares the search from going through the list at each call.
var knownRoles = sync.OnceValue(func() map[string]role {
	known := map[string]role{"%": harmless, "for": harmless, "^": harmless | numeric}
	for _, name := range lua.RegisteredNames() {
		if native, is := strings.CutPrefix(name, "native "); is {
			known[native] = roleOf(native)
		}
	}
	return known
})
