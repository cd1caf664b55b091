-- Those on the Landing, what they have to say, and the dog.
local story = last_cage.story

local people = {}
last_cage.people = people

-- A topic is { question, answer, when = shown?, act = function }. The talk goes on until the player ends it, or a topic acts.
function people.talk( who, said, topics )
	repeat
		local entries = {}
		for i, topic in ipairs( topics ) do
			if topic.when ~= false then table.insert( entries, { name = topic[1], value = i } ) end
		end
		table.insert( entries, { name = "That's all.", value = 0 } )
		local topic = topics[ui.choice{ title = who.name, header = said, entries = entries } or 0]
		if topic and topic.act then
			ui.continue( topic[2] )
			return topic.act()
		end
		said = topic and topic[2]
	until not topic
end

function people.register( id, name, color, desc, act )
	register_being( "last_cage_" .. id, {
		name = name, ascii = "@", color = color, desc = desc, ai_type = "idle_ai", danger = 0, weight = 0, min_lev = 200,
		flags = { BF_FRIENDLY, BF_INV, BF_UNIQUENAME, BF_KNOCKIMMUNE }, OnAct = act,
	} )
end

local function give( ... )
	for _, id in ipairs{ ... } do level:drop_item( id, player.position ) end
end

-- The Landing sets this, and redraws itself when the story has moved on.
function people.on_news() end

local function deputy_says()
	if story.drowned then return "\"The Incline's clear. Get to the shaft, and we'll follow your noise.\"" end
	if story.cage_is_ready() then
		return "\"That's a cage that will run, if we could get to it. The Incline is under water. I've unlocked the ladder " ..
			"to the Sluice. There are two wheels up there, and I'm not going to tell you which.\""
	end
	return "\"SHOTFIRER! Good. Speak up, I've had thirty years at the face. The cage wants two things: a governor for the " ..
		"engine, and a rope. Ask Ibbot about the one, and me about the other.\""
end

people.register( "deputy", "Deputy Pask", WHITE, "He has a stick, a book of names, and no hearing to speak of.", function ( self )
	people.talk( self, deputy_says(), {
		{ "Here is your rope.", "He runs a yard of it through his hands, and finds the splice only at the second try. " ..
			"\"She's not lost it, then. Have my coat. I shan't be going anywhere rough.\"", when = story.rope == "carried",
			act = function ()
				story.rope = "fitted"
				give( "barmor", "lmed" )
				people.on_news()
			end },
		{ "Where do I find a rope?", "\"In the Ropewalk, through the Old Workings. It's in two halves, and only Orrel can " ..
			"splice it. She went to start on it yesterday. She's my sister, so she'll not have died. It would look like giving in.\"",
			when = story.rope == "lost" },
		{ "Who is in the chapel?", "\"Thirty of mine. They walked in and lay down. They're not like the others, they've not " ..
			"picked anything up. I go and count them, mornings.\"", when = story.drowned ~= "chapel" },
		{ "What is in the magazine?", "\"What the company bought for the last strike. The lock is on a float, and it'll not " ..
			"open while there's water standing behind that wall. You'd be glad of it, at the shaft.\"", when = not story.drowned },
		{ "What is at the shaft?", "\"Garrow, the onsetter. Nobody rode without his say, and he's not changed in that. " ..
			"It's a drop at the end, so take all you'll want. And keep off the rails when he raps.\"" },
	} )
end )

people.register( "fitter", "Ibbot the fitter", LIGHTCYAN, "She was inside a boiler at the time, hitting it.", function ( self )
	people.talk( self, story.governor == "fitted" and "\"Listen to that. No, you can't hear anything. That's the point.\"" or
		"\"I can give you steam. What I can't give you is less of it. Without a governor this engine will put the cage " ..
		"through the roof, and us with it.\"", {
		{ "Is this a governor?", "\"That is a beauty. Was it doing anything?\" She has it bolted on before you can tell her. " ..
			"\"Take these. I made them for the manager, but he's gone off people.\"", when = story.governor == "carried",
			act = function ()
				story.governor = "fitted"
				give( "ashotgun", "mod_power", "shell" )
				people.on_news()
			end },
		{ "Where is there one?", "\"Fitting Shop, at the end of the Haulage Road. Two brass balls, going round. It's holding " ..
			"back the lathes, so clear the room before you lift it, and know where the scrap chute is.\"",
			when = story.governor == "lost" },
		{ "What is wrong with the lathes?", "\"They've got legs. I didn't fit them. But nothing runs long without a governor: " ..
			"give them half a minute and they'll shake themselves to bits.\"",
			when = story.governor == "lost" },
	} )
end )

register_perk "last_cage_strapped" {
	name = "strapped up", short = "strap", color = LIGHTGREEN, desc = "Bandaged in advance: a sixth less harm from anything.",
	getResistBonus = function () return 15 end,
}

people.register( "nurse", "Sister Maule", LIGHTRED, "She slept through it, after a double shift, and has not slept since.",
	function ( self )
		if story.drowned == "chapel" then
			return ui.continue( "She is rolling a bandage. She gets to the end of it, lets it drop, and starts again." )
		end
		people.talk( self, story.drowned and "\"I heard which way it went. Sit down, and let me do something for you.\"" or
			"\"Anything hanging off?\"", {
			{ "Patch me up.", "She is quick, and not gentle, and goes on to bandage several places that she thinks you will " ..
				"be hit in next.", act = function ()
					player.hp = math.max( player.hp, player.hpmax )
					player:refresh_perk( "last_cage_strapped", 2400 )
				end },
			{ "Will the sleepers wake?", "\"Their pulses are all in step, and it isn't their own time that they're keeping. Get " ..
				"them out of earshot and I think so. I have been wrong twice in my life.\"" },
		} )
	end )

register_being "last_cage_dog" {
	name = "Tally", ascii = "d", color = YELLOW, desc = "The lamp room's ratter. She has revised her idea of a rat.",
	ai_type = "follow_ai", hp = 30, armor = 1, speed = 130, tohit = 4, todam = 3, danger = 0, weight = 0, min_lev = 200,
	flags = { BF_COMPANION, BF_UNIQUENAME, BF_OPENDOORS },
	OnDieCheck = function ( self )
		ui.msg( "Tally has had enough, and makes for the lamp room on three legs." )
		story.dog_out = false
		self:destroy()
		return false
	end,
}

people.register( "lampman", "Old Tench", BROWN, "The lampman. He heard the Bell perfectly well, and did not care for it.",
	function ( self )
		people.talk( self, "\"Thirty-six lamps out, and not one signed back in. I shall have to mention it.\"", {
			{ "May I take the dog?", "\"She's not mine to lend. Ask her.\" Something comes out from under the bench, stretches " ..
				"at both ends, and stands by your boot. \"She'll come home if she's hurt. She's got more sense than you.\"",
				when = not story.dog_out,
				act = function ()
					story.dog_out = true
					level:drop_being( "last_cage_dog", player.position )
				end },
			{ "Why didn't the Bell take you?", "\"It said, put down what you're doing and come. I said, I'm on till six.\"" },
			{ "How does the cage work?", "\"Three raps for men riding, and one for away. From the bottom, mind. The rapper's " ..
				"on the wall, and it's a good four yards from the cage. I've often thought about that.\"" },
		} )
	end )
