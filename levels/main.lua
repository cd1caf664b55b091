-- The stock game. Each file may use what the files above it have registered.

require "drl:base/difficulties"
require "drl:base/cells/terrain"
require "drl:base/cells/fixtures"
require "drl:base/missiles"
require "drl:base/affects"
require "drl:base/medals"
require "drl:base/badges"

require "drl:base/items/sets"
require "drl:base/items/ammo"
require "drl:base/items/weapons"
require "drl:base/items/exotic_weapons"
require "drl:base/items/unique_guns"
require "drl:base/items/relics"
require "drl:base/items/armor"
require "drl:base/items/boots"
require "drl:base/items/powerups"
require "drl:base/items/packs"
require "drl:base/items/mods"
require "drl:base/items/levers"
require "drl:base/assemblies"

require "drl:base/beings/player"
require "drl:base/beings/hollow"
require "drl:base/beings/cast"
require "drl:base/beings/bosses"
require "drl:base/beings/groups"

require "drl:base/traits"
require "drl:base/classes"
require "drl:base/challenges"

require "drl:base/generator/main"

require "drl:story"
require "drl:episode"

require "drl:floors/pit_head"
require "drl:floors/wardens_gate"
require "drl:floors/winding_house"
require "drl:floors/belfry"
require "drl:floors/pattern_shop"
