package solve_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"drl"
)

// A maze's rooms stand in rows. Each owns the walls to its east and south, and any passage in them.
const (
	mazeColumns           = 3
	roomWidth, roomHeight = 6, 4
	keyColours            = 3
)

type passageKind int

const (
	archway passageKind = iota
	lockedDoor
	leverGate
	oneWay
)

type passage struct {
	kind     passageKind
	from, to int // rooms
	colour   int // of a door's key
}

// fixture is a key, or with gates a lever.
type fixture struct {
	room, colour int
	gates        uint // the passages that it opens if shut, and shuts if open
	once         bool
}

// maze is a key-and-lever puzzle as a graph, which is small enough for brute force.
type maze struct {
	rooms, exit int
	passages    []passage
	fixtures    []fixture
	spends      [keyColours]bool // whether a door keeps the key that opens it
	start       mazeState
	// These change how the level is written, and not its answer.
	polls, rifts bool
}

type mazeState struct {
	room int
	open uint // passages
	gone uint // fixtures: keys that are taken, and levers that are used up
}

func has(set uint, i int) bool { return set>>i&1 != 0 }

func randomMaze(seed uint64) *maze {
	dice := rand.New(rand.NewPCG(seed, 0))
	coin := func() bool { return dice.IntN(2) == 0 }
	m := &maze{rooms: 3 + dice.IntN(5), spends: [keyColours]bool{coin(), coin(), coin()}, polls: coin(), rifts: coin()}
	m.exit = m.rooms - 1
	for room := 1; room < m.rooms; room++ {
		west, north := room%mazeColumns > 0, room >= mazeColumns
		if west {
			m.join(dice, room-1, room)
		}
		if north && (!west || coin()) {
			m.join(dice, room-mazeColumns, room)
		}
	}
	return m
}

// join adds a passage, and what opens it. That mostly lies in an earlier room, so that most mazes can be finished.
func (m *maze) join(dice *rand.Rand, from, to int) {
	p := passage{kind: []passageKind{archway, lockedDoor, lockedDoor, leverGate, leverGate, oneWay}[dice.IntN(6)], from: from, to: to}
	opener, bit := fixture{room: dice.IntN(to)}, uint(1)<<len(m.passages)
	if dice.IntN(5) == 0 {
		opener.room = dice.IntN(m.rooms)
	}
	switch p.kind {
	case archway:
		m.start.open |= bit
	case oneWay:
		if dice.IntN(4) == 0 {
			p.from, p.to = to, from
		}
	case lockedDoor:
		p.colour = dice.IntN(keyColours)
		if opener.colour = p.colour; dice.IntN(6) > 0 {
			m.fixtures = append(m.fixtures, opener)
		}
	case leverGate:
		opener.gates, opener.once = bit, dice.IntN(2) == 0
		for i, other := range m.passages {
			if other.kind == leverGate && dice.IntN(3) == 0 {
				opener.gates |= 1 << i
			}
		}
		if m.fixtures = append(m.fixtures, opener); dice.IntN(5) == 0 {
			m.start.open |= bit
		}
	}
	m.passages = append(m.passages, p)
}

func (m *maze) keysHeld(s mazeState, colour int) (held int) {
	for i, f := range m.fixtures {
		if f.gates == 0 && f.colour == colour && has(s.gone, i) {
			held++
		}
	}
	for i, p := range m.passages {
		if p.kind == lockedDoor && p.colour == colour && m.spends[colour] && has(s.open, i) {
			held--
		}
	}
	return held
}

func (m *maze) successors(s mazeState) (next []mazeState) {
	for i, p := range m.passages {
		switch {
		case s.room != p.from && s.room != p.to:
		case has(s.open, i) || p.kind == oneWay && s.room == p.from:
			next = append(next, mazeState{p.from + p.to - s.room, s.open, s.gone})
		case p.kind == lockedDoor && m.keysHeld(s, p.colour) > 0:
			next = append(next, mazeState{s.room, s.open | 1<<i, s.gone})
		}
	}
	for i, f := range m.fixtures {
		if f.room == s.room && !has(s.gone, i) {
			after := mazeState{s.room, s.open ^ f.gates, s.gone}
			if f.gates == 0 || f.once {
				after.gone |= 1 << i
			}
			next = append(next, after)
		}
	}
	return next
}

// bruteForce returns each state that can be reached, with whether the exit can be reached from it.
func (m *maze) bruteForce() map[mazeState]bool {
	alive, before := map[mazeState]bool{m.start: false}, map[mazeState][]mazeState{}
	var winning []mazeState
	for queue := []mazeState{m.start}; len(queue) > 0; queue = queue[1:] {
		if queue[0].room == m.exit {
			winning = append(winning, queue[0])
		}
		for _, next := range m.successors(queue[0]) {
			before[next] = append(before[next], queue[0])
			if _, seen := alive[next]; !seen {
				alive[next], queue = false, append(queue, next)
			}
		}
	}
	for ; len(winning) > 0; winning = winning[1:] {
		if s := winning[0]; !alive[s] {
			alive[s], winning = true, append(winning, before[s]...)
		}
	}
	return alive
}

func (m *maze) verdict(alive map[mazeState]bool) string {
	if !alive[m.start] {
		return unwinnable
	}
	for _, canFinish := range alive {
		if !canFinish {
			return deadEnd
		}
	}
	return fine
}

// square returns Lua for a square of a room, whose floor runs from (0,0) to (4,2).
func square(room, x, y int) string {
	return fmt.Sprintf("coord.new( %d, %d )", 2+room%mazeColumns*roomWidth+x, 2+room/mazeColumns*roomHeight+y)
}

func (p passage) square() string {
	first, second := min(p.from, p.to), max(p.from, p.to)
	if second == first+1 {
		return square(first, roomWidth-1, 1)
	}
	return square(first, 2, roomHeight-1)
}

// fixtureSquare gives each fixture a place of its own along the top or the bottom of its room.
func (m *maze) fixtureSquare(i int) string { return square(m.fixtures[i].room, i%5, i/5*2) }

const mazeParts = `
local function set_gate( c, open ) level.map[c] = open and "floor" or "steel_grate" end

for colour, spends in pairs( SPENDS ) do
	register_item( "key" .. colour, {
		name = "key", desc = "It opens doors.", type = ITEMTYPE_PACK, weight = 0, OnUse = function () return false end,
	} )
	register_cell( "door" .. colour, {
		name = "locked door", ascii = "+", flags = { CF_BLOCKMOVE, CF_BLOCKLOS, CF_OPENABLE },
		OnAct = function ( c, being )
			being.scount = being.scount - 500
			local key = being.inv["key" .. colour]
			if not key then return end
			if spends then key:destroy() end
			level.map[c] = "floor"
		end,
	} )
end

register_cell "chute" {
	name = "chute", ascii = "v",
	OnEnter = function ( c, being ) being:relocate( level.data.chutes[c:tostring()] ) end,
}

register_item "lever" {
	name = "lever", type = ITEMTYPE_LEVER, weight = 0, good = "neutral", desc = "moves gates",
	OnUse = function ( self )
		for _, id in ipairs( self.gates ) do
			local gate = level.data.gates[id]
			if POLLS then gate.open = not gate.open else set_gate( gate.at, level.map[gate.at] ~= "floor" ) end
		end
		return self.once
	end,
}

local function gate( id, c, open )
	level.data.gates[id] = { at = c, open = open }
	set_gate( c, open )
end

local function one_way( c, target )
	level.map[c], level.data.chutes[c:tostring()] = RIFTS and "floor" or "chute", target
	if RIFTS then level:drop_item( "teleport", c ).target = target end
end

local function lever( c, once, gates )
	local it = level:drop_item( "lever", c )
	it:add_property( "once", once )
	it:add_property( "gates", gates )
end

register_level "maze" {
	name = "Maze",
	OnTick = POLLS and function ()
		for _, g in pairs( level.data.gates ) do set_gate( g.at, g.open ) end
	end or nil,
	Create = function ()
		level.data.gates, level.data.chutes = {}, {}
		generator.fill( "wall" )
`

// script writes the maze as a level.
func (m *maze) script() string {
	var b strings.Builder
	fmt.Fprintf(&b, "local POLLS, RIFTS, SPENDS = %t, %t, { [0] = %t, %t, %t }\n%s", m.polls, m.rifts, m.spends[0], m.spends[1], m.spends[2], mazeParts)
	line := func(format string, args ...any) { fmt.Fprintf(&b, "\t\t"+format+"\n", args...) }
	for room := range m.rooms {
		line(`generator.fill( "floor", area.new( %s, %s ) )`, square(room, 0, 0), square(room, 4, 2))
	}
	for i, p := range m.passages {
		switch p.kind {
		case archway:
			line(`level.map[%s] = "floor"`, p.square())
		case lockedDoor:
			line(`level.map[%s] = "door%d"`, p.square(), p.colour)
		case leverGate:
			line(`gate( %d, %s, %t )`, i, p.square(), has(m.start.open, i))
		case oneWay:
			line(`one_way( %s, %s )`, p.square(), square(p.to, 2, 1))
		}
	}
	for i, f := range m.fixtures {
		var gates []string
		for gate := range m.passages {
			if has(f.gates, gate) {
				gates = append(gates, strconv.Itoa(gate))
			}
		}
		if gates == nil {
			line(`level:drop_item( "key%d", %s )`, f.colour, m.fixtureSquare(i))
		} else {
			line(`lever( %s, %t, { %s } )`, m.fixtureSquare(i), f.once, strings.Join(gates, ", "))
		}
	}
	line(`level.map[%s] = "stairs"`, square(m.exit, 3, 1))
	line(`level:player( %s )`, square(m.start.room, 1, 1))
	return b.String() + "\tend,\n}\n"
}

// stateOf reads from a game where it stands in the maze.
func (m *maze) stateOf(t *testing.T, game *drl.Game) mazeState {
	t.Helper()
	at := game.Rules().Hero().Pos
	s := mazeState{room: (at.X-2)/roomWidth + (at.Y-2)/roomHeight*mazeColumns}
	for i, p := range m.passages {
		if p.kind != oneWay && holds(t, game, "level.map["+p.square()+"] == 'floor'") {
			s.open |= 1 << i
		}
	}
	for i := range m.fixtures {
		if holds(t, game, "level:get_item( "+m.fixtureSquare(i)+" ) == nil") {
			s.gone |= 1 << i
		}
	}
	return s
}

func (m *maze) compareWithSearch(t *testing.T, alive map[mazeState]bool) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "maze.lua")
	if err := os.WriteFile(path, []byte(m.script()), 0o600); err != nil {
		t.Fatal(err)
	}
	content := loadContent(t, path)
	result := searchAndReplay(t, content, usualSetup)
	if want := m.verdict(alive); verdictOf(result) != want {
		t.Errorf("want %s: %s", want, result.Summary())
	}
	for _, end := range result.DeadEnds {
		s := m.stateOf(t, replay(t, content, usualSetup, end.Route))
		if canFinish, reached := alive[s]; canFinish || !reached {
			t.Errorf("%+v is no dead end of the maze: %v", s, end.Route)
		}
	}
	if t.Failed() {
		t.Log("\n" + m.script())
	}
}

// DRL_MAZES=2000 asks for a longer sweep.
func TestRandomMazesAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	count := 12
	if text := os.Getenv("DRL_MAZES"); text != "" {
		var err error
		if count, err = strconv.Atoi(text); err != nil {
			t.Fatal("DRL_MAZES:", err)
		}
	}
	verdicts := map[string]int{}
	for seed := range count {
		m := randomMaze(uint64(seed))
		alive := m.bruteForce()
		verdicts[m.verdict(alive)]++
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			t.Parallel()
			m.compareWithSearch(t, alive)
		})
	}
	t.Log(verdicts)
	if min(verdicts[fine], verdicts[deadEnd], verdicts[unwinnable]) < count/10 {
		t.Error("a verdict is too rare for the mazes to test it")
	}
}
