package decl

import (
	"strings"
	"sync"
)

// Lack is some names of DRL 0.10 that drl does not have, and what to do instead.
// A star stands for any last word. An owner ends in a dot, or is "" for globals; "hook." is for a blueprint's fields and hooks.
type Lack struct{ Owner, Names, Instead string }

const noGraphics = "leave it out, as a terminal has no graphics or sound"

// Unsupported lists them all.
var Unsupported = []Lack{
	{"", "VERSION_MODULE VERSION_MODULE_SAVE", "use VERSION"},
	{"", "DEMO GODMODE", "use false"},
	{"", "register_emitter EFALWAYSVISIBLE DRL_COLS FRAME_TIME PF_* VTIG_* LFANIMATING LFCORPSING LFFLOOD BF_WALKSOUND IF_HIGHLIGHT IF_SERIESSOUND IF_OVERLAY", noGraphics},
	{"", "register_rank register_klass_badge register_master_badge", "use register_badge; there are no ranks"},
	{"", "ITEMTYPE_RELIC SLOT_RELIC EFRELIC", "use a perk on a carried item; there are four slots"},
	{"", "COMMAND_ACTIVE COMMAND_ACTION COMMAND_ALTPICKUP COMMAND_RELOAD COMMAND_ALTRELOAD COMMAND_MELEE COMMAND_MOVE COMMAND_WEAR " +
		"COMMAND_SWAP COMMAND_TAKEOFF COMMAND_QUICKKEY COMMAND_SWAPPOSITION", "note what was done in a perk's OnFired or OnPostMove"},
	{"", "LF_ENRAGE", "keep it in level.data"},
	{"", "EF_NOLIQUID EF_CANTELE EF_NOBLOCKFLY", "use EF_NOHARM or EF_NOBLOCK, and test the square found"},
	{"", "CF_BLOCKSHOT CF_BLOCKFLY", "use CF_BLOCKMOVE, which stops shots and every being"},
	{"", "CF_FLOOR", "use the destroyto of the cell that stands on it"},
	{"", "CF_STAIRSENSE", "use CF_STAIRS"},
	{"", "CELLSET_DOORS CELLSET_FLUIDS", "test CF_OPENABLE or CF_LIQUID"},
	{"", "BF_FLY", "use BF_ENVIROSAFE"},
	{"", "BF_SPLASHIMMUNE", "use BF_FIREANGEL"},
	{"", "BF_RESPAWN", "use level:get_enemies_left( true )"},
	{"", "BF_ILLUSION IF_ILLUSION", "use BF_NOKILL, and a perk whose getDamageMul gives 0"},
	{"", "BF_AUTOHIT BF_BLINDFIRE", "use IF_AUTOHIT, or a perk's getToHitBonus"},
	{"", "BF_SWASHBUCKLER", "use BF_QUICKSWAP"},
	{"", "BF_INTUITED IF_REVEALED", "use LF_BEINGSVISIBLE or LF_ITEMSVISIBLE"},
	{"", "BF_INVISIBLE BF_UNLOADONKILL BF_NOBLEED BF_NODEATHMESSAGE IF_LIGHTCOVER IF_HARDCOVER IF_ALTMANUAL", "leave it out"},
	{"", "IF_FIREDESTROY", "use IF_DESTROY"},
	{"", "IF_ALTCHAIN", `add the perk "perk_altfire_chainfire"`},
	{"", "IF_NORELOAD IF_AUTOAMMO IF_SHIELD", "use a perk's OnPreReload, OnReload or OnReceiveDamage"},
	{"core.", "resolve_range seconds_to_string", "use the globals resolverange and seconds_to_string"},
	{"core.", "tag_reqs_met", "use core.proto_reqs_met( proto, { tags = … } )"},
	{"core.", "kills_count_group", "add up kills.get_type"},
	{"core.", "register_callback callback to_object", "call a function of your own"},
	{"core.", "options warning time_ms texture_upload set_vision_base_value award_medals update_player_*", "leave it out"},
	{"drl.", "GetDeathMessage GetItemMax GetDisassembleId", "use an OnDie hook, and the item's max or scavenge"},
	{"table.", "random_remove", "use table.remove( t, math.random( #t ) )"},
	{"ui.", "strip_encoding", "use string.gsub"},
	{"ui.", "get_target", "use the target that a perk's OnAltFire is given"},
	{"ui.", "get_rank reset_auto_target save_and_quit set_narrow_mode set_style_color set_style_frame set_style_padding update_styles",
		"leave it out"},
	{"level.", "index", "use player.depth"},
	{"level.", "empty enemiesvisible", "use level:get_enemies_left() or player.enemiesinvision"},
	{"level.", "pick_empty_coord", "use level:random_empty_coord"},
	{"level.", "roll_items roll_item_list", "use level:roll_item"},
	{"level.", "flood_tile destroy_to", "use level:set_cell and level:try_destroy_item"},
	{"level.", "damage_tile", "use level:explosion with a range of 0"},
	{"level.", "is_passable is_passable_ext is_los_blocking", "use generator.is_empty with EF_NOBLOCK or EF_NOVISION"},
	{"level.", "push_item", "use level:push_feature or displace"},
	{"level.", "drop_items drop_ammo", "use level:drop_item on each of being:items()"},
	{"level.", "reveal_powerups", "give the player BF_POWERSENSE"},
	{"level.", "copy_lflags", "use level:get_light_flag and level:set_light_flag"},
	{"level.", "reset post_generate", "use player:exit to another level"},
	{"level.", "animate_item fix_rotation sname abbr music_id boss", noGraphics},
	{"option.", "safe exclude effect", "use area, or EF_NOSAFE among the emptiness flags"},
	{"translation.", "add prefill", "place it after the map is stamped"},
	{"generator.", "event_flood_setup", "use generator.setup_flood_event, or fill level.data.event"},
	{"generator.", "scatter_cross scatter_cross_item", "use generator.scatter or generator.scatter_item"},
	{"generator.", "transmute_to_object destroy_cell wallin_cell mirror_horizontally mirror_vertically mirror_quad clear_dead_ends " +
		"remove_needless_doors flood_fill", "loop over level:each or an area, with level:set_cell"},
	{"generator.", "read_room_list create_room_list", "use generator.add_rooms and generator.room_list"},
	{"generator.", "handle_rivers", "use generator.generate_rivers"},
	{"generator.", "generate_tiled_level generate_nutiled_level generate_archi_level bsp rbsp bsp_recursive bsp_area_split bsp_place_wall " +
		"place_doors", "use generator.generate_tiled"},
	{"generator.", "cellular_init cellular_random cellular_clear", "use generator.scatter and generator.smooth_caves"},
	{"generator.", "get_endpoint_coords", "use generator.get_endpoints"},
	{"generator.", "cell_lists merge_cell_lists merge_cell_sets", "use generator.cell_sets and table.merge"},
	{"tile.", "get set", "use raw_get and raw_set"},
	{"statistics.", "min_health", "keep it in a perk's OnPostAction"},
	{"player.", "level_index", "use player.depth"},
	{"player.", "level_data", "use level.data, or levels[id].data"},
	{"player.", "add_trait", "use choose_trait"},
	{"player.", "upgrade_trait", "use add_property"},
	{"player.", "resort_stacks store_inc_stat store_mark_stat add_klass_badge", "leave it out"},
	{"player.", "remove_kill", "give the being BF_NOKILL"},
	{"being.", "action_fire send_missile", "use fire"},
	{"being.", "action_reload action_alt_reload action_dual_reload full_reload get_ammo_item", "use reload or alt_reload"},
	{"being.", "resurrect", "use ressurect"},
	{"being.", "pick_item_to_mod", "use pick_mod_item"},
	{"being.", "can_dual_wield can_dual_wield_melee", "use can_dual_reload"},
	{"being.", "get_tohit get_todam", "use accuracy and todam"},
	{"being.", "usetime weartime last_command chainfire get_target get_last_position get_auto_target", "keep it in an added property"},
	{"thing.", "set_sprite set_overlay set_coscolor set_marker wipe_marker animate_bump add_emitter remove_emitter set_sound_id", noGraphics},
	{"inv.", "count has seek_ammo remove", "use inv[id], or go over inv:items()"},
	{"item.", "radius", "use blastradius"},
	{"item.", "swaptime", "leave it out"},
	{"item.", "set_mod find_mod_array apply_mod_array reset_resistances", "use add_mod and check_mod_array"},
	{"aitk.", "flock_init charge_init disciplined_on_attacked flock_on_attacked charge_on_attacked basic_smart_idle flock_idle charge_idle " +
		"wait ranged_hunt evade_hunt flock_hunt charge_charge charge_post_charge try_hunt scan basic_scan move_path flock_seek " +
		"ammo_check try_heal_item", "use a stock AI, or ai_tools"},
	{"hook.", "movetime firetime reloadtime usetime weartime", "set the property in OnCreate"},
	{"hook.", "OnHazardQuery", "give the cell CF_HAZARD or CF_WARNING"},
	{"hook.", "OnUseActive OnCanDualWield core_trait", "use a perk, and OnPick"},
	{"hook.", "funcs", "use local functions"},
	{"hook.", "getToHitBonus getDefenceBonus getDamageBonus getDamageMul getShotsBonus getFireCostBonus getFireCostMul getReloadCostMul " +
		"getAmmoCostMul getMoveBonus getDodgeBonus getBodyBonus getResistBonus getGibMul OnPreAction OnPostAction OnPostMove OnDamage " +
		"OnReceiveDamage OnCanMaxDamage", "on a trait or an item, put it in a perk that OnPick or OnCreate adds"},
	{"hook.", "accuracybonus", "use tohitbonus"},
	{"hook.", "OnModDescribe swaptime desc_unlock score klass achievement request_desc", "leave it out"},
	{"id.", "spawner_ai", "use spawnonly_ai"},
	{"id.", "runningman", "use running"},
	{"id.", "ubloodboots grarmor nlostsoul nknight npain nrevenant nmancubus", "register your own, with inherit"},
	{"id.", "event_ice event_perma event_alarm event_deadly_air event_nuke event_flood_acid event_flood_lava event_flood_blood " +
		"event_targeted event_explosion event_explosion_lava event_darkness", "use generator.roll_event, or a generator.setup_ function"},
}

var unsupportedByKey = sync.OnceValue(func() map[string]string {
	byKey := map[string]string{}
	for _, lack := range Unsupported {
		for name := range strings.FieldsSeq(lack.Names) {
			byKey[lack.Owner+name] = lack.Instead
		}
	}
	return byKey
})
