guidance:
  - id: player-principles
    name: The players' principles
    audience: players
    text: These bind every player, as much as any other rule.
    entries:
      - {id: be-driven, name: Chase your Drive, text: "Noble or nasty, act on what your character cares about."}
      - id: be-brave
        name: Dare, and bear the cost
        text: Your hero is made up, and will be hurt anyway. Choose the bold act that makes a better story.
      - {id: be-fantastic, name: Revel in wonder, text: "Help to make the world strange, and never dull."}
      - id: fiction-first
        name: Start from the story
        text: Say what your character is doing. Speak up when anybody's action sets off a move.
      - id: meet-the-trigger
        name: Earn the move
        text: A move happens only when its trigger does. Its result decides where the story goes.
      - id: fiction-last
        name: Return to the story
        text: After a move, show how it turned out, and carry on from there.
      - id: name-your-moves
        name: Say which move it is
        text: The others may not know your playbook. Name the move, and spell out its effect.
      - {id: ask, name: Ask and answer, text: "When in doubt, put a question. Reply to those put to you."}
      - id: share-the-spotlight
        name: Let others have their moment
        text: Offer ideas to a player who is stuck, but never cut in or act in their place.
      - {id: shine, name: Make the most of yours, text: "When your turn comes, act. Anything exciting will do."}
  - id: spotlight
    name: The Spotlight
    audience: players
    entries:
      - id: taking-turns
        name: Turns in tense scenes
        text: >-
          There is no fixed order. Whoever holds the Spotlight says what they do, and the GM answers for the
          world and calls for any moves, until something comes of it.
      - id: gaining-the-spotlight
        name: Who gets it
        text: |-
          - Whoever is in peril, to respond.
          - Whoever has been quiet, to say what they have been doing.
          - Whoever has a plan, acts, or talks on the party's behalf.
      - id: losing-the-spotlight
        name: When it moves on
        text: >-
          Walk into peril by your own act, and you are left hanging. It also passes when a turn has run its
          course, the peril moves, somebody else wants to act, or the suspense is at its height. Pass it often,
          and to everybody.
  - id: bonds
    name: Bonds
    audience: players
    entries:
      - id: having-bonds
        name: Having bonds
        text: A bond is one sentence about your past with someone, fond or bitter. Three with one person is the most.
      - id: marked-bonds
        name: Marked bonds
        text: >-
          Go against a bond, or suffer a move's result, and the GM may have it marked. A marked bond adds
          nothing to +Bonds, and a second mark erases it. You still know each other, but things have changed.
  - id: cover
    name: Cover
    audience: players
    entries:
      - {id: partial-cover, name: Partial cover, text: +1 armour.}
      - {id: major-cover, name: Major cover, text: +2 armour.}
  - id: followers
    name: Followers
    audience: players
    entries:
      - id: leading-followers
        name: Leading followers
        text: >-
          A follower is a person or creature who adventures at your side. Say what they do, by your order or
          of their own accord, and they usually will. Their only moves are Encumbrance, Make Camp, Recover and
          Do Their Thing, and Last Breath if the GM allows it, unless a rule gives them another.
      - id: quality
        name: Quality
        text: How good they are, above all at what their tags and moves cover. It runs from -1 to +2.
      - id: loyalty
        name: Loyalty
        text: >-
          How devoted they are, from -2 to +3. It often shifts, and the GM may wear it down as a move. At -3,
          expect desertion or treachery.
      - {id: cost, name: Cost, text: "What they want for following you, which need not be money or goods."}
      - id: follower-harm
        name: Followers in a fight
        text: >-
          You roll the damage that they deal. At 0 HP they are down, most likely dying or dead, and the GM
          decides what becomes of them.
  - id: running
    name: The GM's job
    audience: gm
    entries:
      - {id: describe, name: Set the scene}
      - {id: keep-the-rules, name: Keep to the rules}
      - {id: use-moves, name: Use your moves}
      - {id: use-prep, name: Draw on what you prepared}
  - id: agendas
    name: The GM's agendas
    audience: gm
    text: Your three aims in all that you do. Fall back on them when you are stuck.
    entries:
      - {id: wondrous-world, name: Show a world of wonders}
      - {id: adventure, name: Keep adventure coming at the heroes}
      - {id: find-out, name: Discover the story by playing it}
  - id: gm-principles
    name: The GM's principles
    audience: gm
    text: The ways to serve your agendas.
    entries:
      - {id: leave-gaps, name: "Map the world, with gaps to fill later"}
      - {id: speak-to-heroes, name: "Talk to the heroes, not those who play them"}
      - {id: welcome-wonder, name: Welcome the marvellous}
      - {id: moves-follow, name: Let each move grow from the story}
      - {id: hide-moves, name: "Show your move, without naming it"}
      - {id: living-monsters, name: Make monsters living things}
      - {id: name-everyone, name: Leave nobody nameless}
      - {id: build-on-answers, name: "Question the players, and build on their replies"}
      - {id: cheer, name: Root for the heroes}
      - {id: nothing-is-safe, name: Treat nothing as safe}
      - {id: story-first-and-last, name: Open and close on the story}
      - {id: offstage, name: Keep the world moving out of sight}
      - {id: be-honest, name: Tell them what is true}
  - id: world-moves
    name: World moves
    audience: gm
    text: These suit any scene. Nearly every other move is a special case of one.
    entries:
      - {id: bad-news, name: Bring bad news to light}
      - {id: foreshadow, name: Foreshadow a danger}
      - {id: corner, name: Land them in a tight corner}
      - {id: drain, name: Drain their supplies}
      - {id: hurt, name: "Hurt them, with damage or otherwise"}
      - {id: strain-bonds, name: Test Their Bonds}
      - {id: split-up, name: Split the party}
      - {id: backfire, name: Make their move backfire}
      - {id: suit-a-playbook, name: Give one playbook a chance to shine}
      - {id: drawback, name: "Make their calling, people or kit a drawback"}
      - {id: opening, name: "Hold out a chance, free or at a price"}
      - {id: state-the-price, name: "Say what it will take or cost, and let them decide"}
      - {id: narrower-move, name: "Make a location's, monster's or threat's move"}
  - id: location-moves
    name: Location moves
    audience: gm
    text: Made for dungeons, and good for anywhere unsafe.
    entries:
      - {id: shift-surroundings, name: Alter their surroundings}
      - {id: other-route, name: Open up another route}
      - {id: dead-end, name: "Block the way, so that they must turn back or go round"}
      - {id: hint, name: Suggest that something is hidden here}
      - {id: discovery, name: "Let them find something handy, odd or perilous"}
      - {id: newcomer, name: "Bring on a new group, beast or stranger"}
      - {id: single-out, name: Put one hero to the test}
      - {id: costly-riches, name: Dangle wealth that will cost them}
  - id: test-their-bonds
    name: Test Their Bonds
    audience: gm
    entries:
      - id: impose
        name: Lean on relationships
        text: Bonds need tending. Let people ask too much of the heroes.
      - id: mark-a-bond
        name: Have a bond marked
        text: >-
          You may call for a mark when a hero neglects or betrays a bond, by choice or through a bad roll. One
          mark stops it counting, and two erase it.
  - id: threats
    name: Making threats
    audience: gm
    entries:
      - id: when-to-make-a-threat
        name: When to make a threat
        text: |-
          A threat is a lasting trouble, for the heroes, their home or the whole world. Make one when:

          - a creature, person or place from the last session looks like future trouble;
          - time goes by, as with Bolster or Recover (or worsen one that you have);
          - the heroes are likely to meet it soon.
      - id: how-to-make-a-threat
        name: How to make a threat
        text: >-
          Give it a name, a front (independent, adventure or campaign), a type and an impulse. An active threat
          also needs an impending doom and two to four grim portents. A cast, questions about the stakes and a
          custom move are optional.
  - id: monsters
    name: Making monsters
    audience: gm
    entries:
      - id: monster-instinct
        name: A monster's instinct
        text: The urge that makes it a problem, put as an aim, such as "to drag sleepers underground".
      - id: monster-moves
        name: Monster moves and qualities
        text: When an answer to the monster questions calls for a move or a special quality, write one to suit.
  - id: group-damage
    name: Group damage
    audience: gm
    entries:
      - id: many-attackers
        name: Several monsters, one target
        text: When a group or horde attacks together, roll the highest of their damage, +1 for every other attacker.
      - id: many-targets
        name: One blow, several targets
        text: If a hero's attack could plausibly hit several, one roll serves for all. Each subtracts its own armour.
  - id: incidental-damage
    name: Incidental damage
    audience: gm
    entries:
      - id: hazards
        name: Harm from hazards
        text: |-
          - Bruises, grazes or a light burn: 1d6
          - Bloodshed or a bad burn in one place: 1d6+1
          - Broken bones or burns all over: 1d6+2
          - Enough to kill ordinary folk: 1d6+3
        inferred: Only the deadly row's dice survive. The others step down from it by 1.
  - id: treasure
    name: Treasure
    audience: gm
    entries:
      - id: rolling-treasure
        name: Rolling for treasure
        text: >-
          For loot from a creature or its lair, however it was won, roll the monster's damage. A hoarder takes
          the better of two rolls. Add 2 if it rules over others, and 2 if it is old and renowned. Multiply the
          worth by 2 for a small tribe, 5 for a large clan, or 10 for a dragon.
      - id: treasure-table
        name: What they find
        text: |-
          - **3 or less:** 2d6 coins in change and trinkets, or an everyday item that would help just now
          - **4–6:** 4d6+2 coins, or rare or specialist supplies
          - **7–8:** an artwork or luxury worth (2d6+2)×10, or something worth knowing
          - **9–10:** a sack of 10d6×10 coins, or a trinket with a little magic
          - **11–12:** a superb artwork or luxury worth 2d6×100, or a magic item or lasting blessing
          - **13–14:** a strongbox of (3d6+2)×100 coins, or a resource that can be worked but not moved
          - **15–16:** a one-of-a-kind prize worth 5d6×100, or another roll, tied to one of the characters
          - **17 or more:** 1d6×1000 coins, gems worth (1d6+2)×100, and another roll
        inferred: The alternatives have lost their rows, and are paired with them by rising value.
      - id: keepsakes
        name: Other belongings
        text: >-
          Most creatures also own a keepsake. A divine one may have a holy symbol, a magical or planar one an
          uncanny object, and a traveller some food.
