package solve

import (
	"slices"

	"drl"
	"drl/engine"
	"drl/engine/grid"
)

// A move is one step of a solution. It refers to things by uid, as each try begins with a rewind.
type move struct {
	verb, what, how string
	at              grid.Coord
	thing           engine.UID
	play            func(*actor)

	answers []int             // for its first questions
	ways    map[uint64]uint64 // for each state in which a question has come, the answers that first led there
	walked  *walked           // the walk to them
	luck    int               // how often the dice are stirred first
	lands   *grid.Mask        // if set, they are stirred until a phase device would land there
	gamble  *gamble
	chancy  bool // the rules' own dice decide what comes of it
	quiet   bool // what bars the way is fought by hand
	hurried bool // the player runs, and takes no way round a hazard
	// idle is set for the plain wait, and scouts for one that only finds out how the map will change.
	idle, scouts bool
	repeat       bool // it is a variant of a move that has been tried
}

// A menu gathers the moves of the state at hand. The fine search has more: those that can only help.
type menu struct {
	*search
	node   *node
	region *region
	zones  *zones
	fine   bool
	finer  bool // the fine search would have more
	moves  []move
	doubt  string
	order  [grid.Squares]uint16 // of the region's squares, by distance
}

func (s *search) menu(n *node, fine bool) *menu {
	m := &menu{search: s, node: n, region: s.region(), zones: n.zones, fine: fine}
	for place, i := range m.region.squares {
		m.order[i] = uint16(place)
	}
	if s.g.Level.Arena != nil {
		m.doubt = "arenas are not searched"
		return m
	} else if s.k.losesTime() && fine {
		m.doubt = "scripts use the time in a way that the search cannot follow"
	}
	m.learnByRehearsal()
	for _, list := range []func(){
		m.exits, m.escorts, m.floorItems, m.cells, m.carried, m.baggage, m.obstacles, m.monsters, m.steps, m.stealth, m.time,
	} {
		from := len(m.moves)
		list()
		slices.SortStableFunc(m.moves[from:], func(a, b move) int { return m.distance(a.at) - m.distance(b.at) })
	}
	if exits := slices.IndexFunc(m.moves, func(mv move) bool { return mv.verb != Leave }); exits > 0 && m.isTooSoonToLeave() {
		m.moves = slices.Concat(m.moves[exits:], m.moves[:exits])
	}
	return m
}

func (m *menu) isTooSoonToLeave() (soon bool) {
	if m.Completed && m.g.Options.OneLevel {
		m.rehearse(func() {
			soon = m.r.CallHook(engine.OwnerLevel, engine.Call{Hook: engine.OnCompletedCheck}) == engine.Refused
		})
	}
	return soon
}

func (m *menu) distance(c grid.Coord) int {
	nearest := grid.Squares
	for _, i := range neighbours[c.Index()] {
		if m.region.has[i] {
			nearest = min(nearest, int(m.order[i]))
		}
	}
	return nearest
}

func (m *menu) add(verb, what string, at grid.Coord, play func(*actor)) *move {
	m.moves = append(m.moves, move{verb: verb, what: what, at: at, play: play})
	return &m.moves[len(m.moves)-1]
}

// onlyFine reports whether this is the fine search, which has a move that the other lacks.
func (m *menu) onlyFine() bool {
	m.finer = true
	return m.fine
}

var affectHooks = map[engine.ItemType]engine.Hook{engine.Pack: engine.OnUse, engine.Power: engine.OnPickup}

// learnByRehearsal finds the items and monsters whose taking or death the level's own hooks respond to.
func (m *menu) learnByRehearsal() {
	hero := m.g.Hero()
	responds := func(call engine.Call, hooks ...engine.Hook) uint64 {
		return m.rehearse(func() {
			for _, call.Hook = range hooks {
				m.g.Notify(call)
			}
		}).effects
	}
	if m.hasHook(engine.OnPickup, engine.OnPickupCheck, engine.OnPickupItem, engine.OnUse) {
		for _, it := range m.g.Level.Items {
			hooks := []engine.Hook{engine.OnPickupCheck, engine.OnPickupItem, engine.OnPickup}
			if it.Type == engine.Pack {
				hooks = append(hooks, engine.OnUse)
			}
			if !m.k.named[it.ID] && it.Type != engine.Ammo && !it.Fixed() &&
				responds(engine.Call{Item: it, Being: hero}, hooks...) != 0 {
				m.k.name(it.ID)
			}
		}
	}
	for _, it := range slices.Concat(m.g.Level.Items, hero.Inventory) {
		if hook, gives := affectHooks[it.Type]; gives && m.k.readsAffects && !m.k.named[it.ID] && it.Hooks.Has(hook) &&
			m.rehearse(func() { m.r.CallHook(engine.OwnerItem, engine.Call{Hook: hook, Item: it, Being: hero}) }).roles&affects != 0 {
			m.k.name(it.ID)
		}
	}
	if m.hasHook(engine.OnUse, engine.OnUseCheck) {
		for _, it := range hero.Inventory {
			if it.Type == engine.Pack && responds(engine.Call{Item: it, Being: hero}, engine.OnUseCheck, engine.OnUse) != 0 {
				m.k.name(it.ID)
			}
		}
	}
}

func (m *menu) exits() {
	counts := map[engine.CellID]int{}
	for _, i := range m.region.squares {
		id, c := m.g.Level.Cells[i], grid.At(i)
		if cell := &m.g.Catalog.Cells[id]; cell.IsExit() && (counts[id] == 0 || m.kind(id).authors && counts[id] < 8) {
			counts[id]++
			m.add(Leave, cell.ID, c, func(a *actor) {
				if a.walk(c) {
					a.do(drl.Command{Verb: engine.Descend})
				}
			})
		}
	}
}

func (m *menu) floorItems() {
	for _, it := range m.g.Level.Items {
		uid, c := it.UID, it.Pos
		var added *move
		switch {
		case it.Type == engine.Teleporter && m.region.touches(c) && (m.site.scripted || m.onlyFine()):
			added = m.add(StepOn, it.ID, c, func(a *actor) {
				if a.walk(a.beside(c)...) {
					a.toward(engine.Move, c)
				}
			})
		case it.Type == engine.Teleporter || it.Type == engine.Feature || !m.region.holds(c) || !m.considers(it):
			continue
		case it.Type == engine.Lever:
			added = m.add(Use, it.ID, c, func(a *actor) {
				if a.fetch(uid) {
					a.steer()
					a.handle(engine.Use, uid)
				}
			})
		default:
			added = m.add(Take, it.ID, c, func(a *actor) { a.take(uid) })
		}
		added.thing = uid
	}
}

func (m *menu) considers(it *engine.Item) bool {
	return m.matters(it, false) || m.matters(it, true) && m.onlyFine()
}

func (m *menu) cells() {
	l := &m.g.Level
	for _, i := range slices.Concat(m.site.tracked, m.site.doors) {
		c, id := grid.At(i), l.Cells[i]
		cell := l.CellAt(c)
		if !m.kind(id).authors && !(m.k.named[cell.ID] && cell.Hooks.Has(engine.OnCellAct)) && !slices.Contains(m.site.doors, i) {
			continue
		}
		if (cell.Is(engine.CFOpenable) || cell.Is(engine.CFClosable)) && m.region.touches(c) {
			m.add(Act, cell.ID, c, func(a *actor) {
				if a.walk(a.beside(c)...) {
					a.toward(engine.Act, c)
				}
			})
			m.farSides(c)
		}
	}
}

// farSides adds acting on a cell from each other side, as a door may be shut behind the player or open only from within.
func (m *menu) farSides(c grid.Coord) {
	open := m.region.has
	open[c.Index()] = false
	for _, i := range flood(&open, m.g.Hero().Pos) {
		open[i] = false
	}
	for _, side := range m.beside(c) {
		if !open[side.Index()] {
			continue
		}
		for _, i := range flood(&open, side) {
			open[i] = false
		}
		m.add(Act, m.g.Level.CellAt(c).ID, c, func(a *actor) {
			if a.walk(side) {
				a.toward(engine.Act, c)
			}
		}).how = "from " + point(side)
	}
}

// stealth adds each move again with no shot at what bars its way, if scripts hear shots.
func (m *menu) stealth() {
	if len(m.g.Level.Beings) < 2 || !m.hasHook(engine.OnFire, engine.OnFired) || !m.g.Hero().Weapon().IsGun() || !m.onlyFine() {
		return
	}
	for _, loud := range m.moves {
		if loud.verb != Kill && loud.verb != Fire && loud.verb != Destroy && loud.at != m.g.Hero().Pos {
			loud.quiet, loud.how = true, "without a shot"
			m.moves = append(m.moves, loud)
		}
	}
}

func (m *menu) carried() {
	hero := m.g.Hero()
	var ids []string
	for _, it := range hero.Belongings() {
		uid, here := it.UID, hero.Pos
		order := func(verb string, command engine.Verb) {
			m.add(verb, it.ID, here, func(a *actor) { a.handle(command, uid) }).thing = uid
		}
		ballast := len(m.site.asked) > 0 && it.Type == engine.Pack && !slices.Contains(ids, "")
		if slices.Contains(ids, it.ID) && m.r.Properties(uid) == nil || !m.considers(it) && !ballast {
			continue
		}
		if ids = append(ids, it.ID); ballast {
			ids = append(ids, "")
		}
		m.drops(it)
		switch {
		case !m.matters(it, m.fine):
			continue
		case it.Type == engine.Pack && m.matters(it, false) || slices.Contains(carriers, it.ID):
			m.uses(it)
		case it.Slot() != engine.NoSlot && hero.SlotOf(it) != it.Slot():
			m.add(Wear, it.ID, here, func(a *actor) { a.wield(uid) }).thing = uid
		case it.Slot() != engine.NoSlot && (m.k.readsInventory || m.isHooked(it)):
			order(TakeOff, engine.TakeOff)
		}
		if (m.k.readsInventory || len(m.site.asked) > 0 || m.w.everSeen&seesItems != 0) && m.onlyFine() && !m.hasLaidDown() {
			order(Drop, engine.Drop)
		}
	}
	m.shots()
}

// hasLaidDown reports whether something that matters lies where the player has dropped it. One at a time is tried.
func (m *menu) hasLaidDown() bool {
	for n := m.node; n != nil && n.site == m.site; n = n.parent {
		if it := m.g.Item(n.thing); n.step.Move == Drop && it != nil && it.Placed && !slices.Contains(m.site.asked, it.Pos) {
			return true
		}
	}
	return false
}

// uses adds the use of a pack: here, and on a square of each kind that scripts tell apart.
func (m *menu) uses(it *engine.Item) {
	uid, hero := it.UID, m.g.Hero()
	useAt := func(c grid.Coord) {
		m.add(Use, it.ID, c, func(a *actor) {
			if a.walk(c) {
				a.steer()
				a.handle(engine.Use, uid)
			}
		}).thing = uid
	}
	useAt(hero.Pos)
	if !m.isHooked(it) && !m.hasHook(engine.OnUse, engine.OnUseCheck) {
		return
	}
	use := func() {
		for _, hook := range []engine.Hook{engine.OnUseCheck, engine.OnUse} {
			if call := (engine.Call{Hook: hook, Item: it, Being: hero}); !m.g.Check(call) || m.g.AskItem(call) == engine.Refused {
				return
			}
		}
		m.w.effects++ // it is used up
	}
	if m.rehearse(use).roles&seesPlayer == 0 {
		return
	}
	if z := m.sort(m.region.squares, nil, func(c grid.Coord) { m.standing(hero, c, use) }); z != nil {
		for _, part := range z.parts(m.region, func(int) bool { return true }) {
			if part[0] != hero.Pos.Index() {
				useAt(grid.At(part[0]))
			}
		}
		return
	}
	for _, c := range m.landmarks() { // it does the same things anywhere, but to what is near
		useAt(c)
	}
}

// landmarks returns a square beside each thing that a blast, a spell or a tool might be meant for.
func (m *menu) landmarks() (squares []grid.Coord) {
	const most, apart = 10, 2
	l, d := &m.g.Level, m.digest(false)
	add := func(c grid.Coord) {
		near := slices.DeleteFunc(m.beside(c), func(c grid.Coord) bool { return !m.region.holds(c) })
		if len(near) > 0 && len(squares) < most && !slices.ContainsFunc(squares, func(other grid.Coord) bool { return other.Distance(c) < apart }) {
			squares = append(squares, slices.MinFunc(near, func(a, b grid.Coord) int { return squared(a.Sub(c)) - squared(b.Sub(c)) }))
		}
	}
	for _, b := range l.Beings {
		if !b.IsPlayer && d.troopOf(b).id != "" {
			add(b.Pos)
		}
	}
	const rare = 2 * grid.Height // more, and it is what the walls or floors are made of
	counts := map[engine.CellID]int{}
	for _, id := range &l.Cells {
		counts[id]++
	}
	barring, _ := m.barriers()
	for i, id := range &l.Cells {
		if barring[i] || m.kind(id).own && counts[id] <= rare {
			add(grid.At(i))
		}
	}
	return squares
}

func squared(c grid.Coord) int { return c.X*c.X + c.Y*c.Y }

// drops adds the laying down of an item on each square that scripts care about.
func (m *menu) drops(it *engine.Item) {
	uid, squares := it.UID, slices.Clone(m.site.asked)
	if m.w.everSeen&seesItems != 0 && len(squares) == 0 && m.runsInTime() {
		squares = m.dropZones(it)
	}
	for _, c := range squares {
		if m.region.holds(c) && m.g.Level.ItemAt(c) == nil {
			m.add(Drop, it.ID, c, func(a *actor) {
				if a.walk(c) && a.handle(engine.Drop, uid) {
					a.search.ask(c)
				}
			}).thing = uid
		}
	}
}

// dropZones finds the squares on which an item makes scripts do something as time passes.
func (m *menu) dropZones(it *engine.Item) (squares []grid.Coord) {
	m.whenLooking(seesItems, func(seen) {
		if z := m.sort(m.region.squares, nil, func(c grid.Coord) { m.g.AsIfAt(it, c, m.tick) }); z != nil {
			for _, part := range z.parts(m.region, func(i int) bool { return z.class[i] != z.usual }) {
				squares = append(squares, grid.At(part[0]))
			}
		}
	})
	return squares
}

// shots adds a shot at nothing, and a weapon's other ways, where scripts respond to them.
func (m *menu) shots() {
	hero := m.g.Hero()
	gun, call := hero.Weapon(), engine.Call{Item: hero.Weapon(), Being: hero}
	if gun == nil {
		return
	}
	own := m.isHooked(gun)
	give := func(verb engine.Verb, how string) {
		m.add(Fire, gun.ID, hero.Pos, func(a *actor) {
			if free := a.beside(a.g.Hero().Pos); len(free) > 0 {
				a.do(drl.Command{Verb: verb, Target: free[0]})
			}
		}).how = how
	}
	responds := m.hasHook(engine.OnFire, engine.OnFired) && m.rehearse(func() {
		for _, call.Hook = range []engine.Hook{engine.OnFire, engine.OnFired} {
			m.g.Notify(call)
		}
	}).effects != 0
	if gun.IsGun() && (own || responds) {
		give(engine.Fire, "")
	}
	if own && m.has(&gun.Thing, engine.OnAltFire) {
		give(engine.FireAlt, "in its other way")
	}
	if own && m.has(&gun.Thing, engine.OnAltReload) {
		give(engine.ReloadAlt, "reloading in its other way")
	}
}

// steps adds a step into each zone beside the player's own.
func (m *menu) steps() {
	z, here := m.zones, m.g.Hero().Pos
	if z == nil {
		return
	}
	var own grid.Mask
	for _, i := range z.around(m.region, here) {
		own[i] = true
	}
	borders := func(i int) bool {
		return !own[i] && slices.ContainsFunc(neighbours[i][:], func(j int16) bool { return own[j] })
	}
	for _, part := range z.parts(m.region, borders) {
		entries := part[:1]
		if len(part) > 2 && m.k.changesMapInTime && m.onlyFine() { // what it sets off may shut one end of it
			entries = []int{part[0], part[len(part)-1]}
		}
		for _, i := range entries {
			c := grid.At(i)
			m.add(StepOn, "", c, func(a *actor) {
				a.through = z.class[here.Index()]
				a.walk(c)
			})
		}
	}
}

func (m *menu) time() {
	if !m.isAlive() {
		return
	}
	here := m.g.Hero().Pos
	m.add(Wait, "", here, func(a *actor) { a.await(false) }).idle = true
	if m.k.changesMapInTime && m.runsInTime() {
		m.add(Wait, "", here, func(a *actor) { a.await(true) }).scouts = true
	}
	if timed := m.g.Player.NukeTime > 0 || len(m.g.Level.Timers.Queue) > 0 || m.isPlainlyTimed() || m.hasTimedPerks(); !timed && !m.hasPhases() || !m.onlyFine() {
		return
	}
	for _, plain := range m.moves {
		if plain.verb != Wait && plain.verb != Kill && m.g.Player.Tactic == engine.Cautious {
			plain.hurried, plain.how = true, AtARun
			m.moves = append(m.moves, plain)
		}
	}
	if m.hasPhases() {
		m.add(Wait, "", here, func(a *actor) { a.wait() })
	}
}

// hasPhases reports whether it can matter in which second of a cycle a thing is done.
func (s *search) hasPhases() bool {
	return slices.ContainsFunc(s.k.clocks(), func(v *variable) bool { return v.modulus*v.period > 10 })
}
