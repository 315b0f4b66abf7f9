threat_review:
  - Strike out any threat that has ended.
  - Tick the grim portents that came to pass.
  - Where the characters thwarted or diverted one, rewrite its portents and doom.
  - Give a newly active threat its doom and portents.
  - Check that its impulse and type still fit.
  - Note any fresh questions about the stakes.
  - If its reach has changed, move it to another front.

threat_types:
  - id: beasts
    name: Beasts
    impulses:
      - "A formian hive: to swarm over everything"
      - "A lone otyugh: to gorge on a town's waste"
      - "A griffin on the rampage: to range far and spread fear"
    moves:
      - Turn up somewhere unwelcome
      - Hunt its quarry
      - Guard its lair or its kin
      - Posture and menace
      - Make a lair, or enlarge one
      - Reshape its surroundings
      - Bolt, or go berserk
      - Eat something, or somebody
      - Wax or wane in bulk or number
  - id: hordes
    name: Hordes
    impulses:
      - "Barbarians: to gain strength and rout their foes"
      - "Verminous folk: to spawn and devour"
      - "Peasants in revolt: to topple the old order"
    moves:
      - Swell its ranks
      - Seize land
      - Use up or ruin a resource
      - Show everyone who is master
      - Move or veer without warning
      - Crush a lesser force
      - Storm a civilised stronghold
      - Name a champion
      - Join forces with another
      - Fall in behind a leader
      - Fight among themselves
  - id: villains
    name: Villains
    impulses:
      - "A wicked sorcerer: to command and misuse mighty magic"
      - "An undead lord: to escape death for good"
      - "A dragon: to heap up riches and guard its eggs"
    moves:
      - Snatch at power, whatever the risk
      - Recruit servants or friends
      - Take the measure of a foe or possible friend
      - Offer a deal with a catch
      - Insist on tribute, submission or deference
      - Threaten, openly or by hints
      - Stay a step ahead of their foes
      - Strike warily, keeping something back
      - Strike suddenly and without mercy
      - Spring something planned long ago
      - Spend another's life to get ahead
      - Turn on someone who trusted them
      - Capture someone
      - Cross a line that nobody thought they would
  - id: wildcards
    name: Wildcards
    impulses:
      - "A thinking artefact: to be borne by someone deserving"
      - "A chosen one: to meet their fate, or chafe at it"
      - "A wandering knight: to find something worth fighting for"
      - "A rogue: to get fabulously rich"
    moves:
      - Chase their goal headlong
      - Let a secret out, or guard it
      - Arrive out of the blue
      - See it happen
      - Behave out of character
      - Spin tales, honest or otherwise
      - Give their word, honour it or go back on it
      - Bring matters to a head
      - Dig in their heels
      - Prove themselves, or fall short
      - Show what they truly feel
      - Offer counsel or aid, asked for or not
      - Put themselves or another in the limelight
  - id: afflictions
    name: Afflictions
    impulses:
      - "A plague: to infect ever more"
      - "A superstition: to hound its victims"
      - "A local custom: to keep things as they should be"
      - "A curse: to warp and entrap"
    moves:
      - Duties go undone
      - Somebody welcomes it as a gift
      - A hasty act deepens the trouble
      - A temper boils over
      - Somebody begs for aid
      - A mob gathers
      - Supplies are stockpiled and withheld
      - Somebody will not give up tradition
      - An innocent takes the blame
      - Bystanders are pulled in
      - Somebody loses all hope
  - id: organisations
    name: Organisations
    inferred: &shuffled The book's lists for organisations, powers and places are shuffled, and were sorted by sense.
    impulses:
      - "A cult: to worm its way inside"
      - "A religion: to lay down a creed and live by it"
      - "A cabal: to recruit the mighty and expand"
      - "A thieves' guild: to worm its way inside"
    moves:
      - Gather intelligence
      - Strike from the shadows, by slander, extortion, abduction or murder
      - Lay groundwork
      - Broker an agreement
      - Take someone over, or pay them off
      - Issue terms, or a final warning
      - Rewrite the laws or remake an institution
      - Lay hold of land or supplies
      - Reshuffle its own ranks
      - Bide its time and observe
  - id: otherworldly-powers
    name: Otherworldly Powers
    inferred: *shuffled
    impulses:
      - "A god: to win believers"
      - "A demon prince: to throw Hell open"
      - "An elemental lord: to break the world into raw elements"
      - "An eidolon of law: to stamp out whatever looks like chaos"
      - "A paragon: to sit in judgement"
    moves:
      - Gather intelligence
      - Tempt with might, aid or secrets
      - Feel strong passions from afar
      - Require a vow or an offering
      - Curse somebody
      - Work towards unfathomable ends
      - Visit a dreamer or a seer
      - Bend a pact to its own advantage
      - Wax or wane in power
      - Stir up feuds with its peers
      - Dispatch its servants
  - id: places-of-power
    name: Places of Power
    inferred: *shuffled
    impulses:
      - "A dark portal: to pour out demons"
      - "A deserted tower: to call to the weak of will"
      - "An elemental vortex: to swell and rend the world"
      - "Cursed ground: to taint all that lives"
    moves:
      - Spew out a smaller menace
      - Creep into the land next door
      - Entice a visitor
      - Become stronger or deeper
      - Warp or break a law of nature
      - Shut out those it finds wanting
      - Trap someone and hold them fast
      - Smother magic, or amplify it
      - Blur what is true, or which way is which
      - Change someone who lives there or passes through
      - Remake the land around in its own image
