tables:
  - id: names
    name: Names
    entries: [
      Aeron, Ajax, Alannys, Alekyne, Alester, Alhoro, Anastasia, Andanna, Arlon, Ash, Aytor, Aziz, Azra,
      Bartleby, Batista, Bonspiel, Brianne, Brovius, Bryce, Bugoso, Cerenna, Clarke, Columbo, Corenna,
      Daelwynn, Dahlra, Dalamyr, Darlessa, Dayne, Deryl, Desmera, Devan, Diana, Dierdre, Duram, Eddison,
      Eldon, Elia, Elizabeth, Eltherian, Eluria, Emelio, Emory, Ewing, Feralion, Finbar, Flapgar, Floria,
      Gabriel, Gamblor, Gamgar, Garlan, Gawen, Gloin, Gregor, Grimantha, Griswald, Halder, Hawthorn,
      Heramphalmos, Herran, Hob, Hua, Hywn, Igon, Ixirgonthus, Jack, Japera, Jared, Jarmen, Jocat, Kaffshyth,
      Kaleb, Kevan, Klipsan, Kolina, Krikorian, Larence, Laric, Lark, Lenore, Leonella, Lily, Lim, Lothar,
      Lucan, Lythene, Marrieth, Martyn, Matthias, Maya, Medlyn, Melmarack, Merrigold, Mildred, Milo, Mina,
      Morya, Nerissa, Nestor, Norris, Obelis, One-Eye, Oramor, Oria, Osmund, Ossian, Ovid, Palla, Pelin,
      Piotr, Porfryio, Poy, Preston, Putnam, Radka, Rafi, Ramona, Reardon, Reysen, Rhea, Rickard, Rihana,
      Ronnet, Rowena, Rudiger, Sabine, Saviero, Sayed, Seraphina, Shella, Shevaun, Shyra, Slime, Studebaker,
      Sule, Sybelle, Syla, Thena, Trystane, Tsu, Umgax, Ussul, Veranna, Viktor, Vortimer, Walton, Warthog,
      Wendel, Whalen, Xie, Yasen, Yev, Yodl, Zamzomarr
    ]
  - id: instincts
    name: Instincts
    entries:
      - To grow ever mightier
      - To pay for past sins
      - To take revenge
      - To go unseen
      - To stay out of fights
      - To stand as someone's hero
      - To take no chances
      - To fade from memory
      - To be admired
      - To live on in ballads
      - To outdo their own limits
      - To turn into an animal
      - To make lawbreakers tremble
      - To take on a new identity
      - To banish winter for good
      - To do something monstrous
      - To seize a distant country
      - To leave the ugly jobs to others
      - To make one perfect thing
      - To find a remedy
      - To unmake a relic
      - To eat everything
      - To meet a splendid end
      - To learn what really happened
      - To find something new
      - To act for the best
      - To achieve the impossible
      - To see a grim duty through
      - To be loved
      - To become famous
      - To amuse a crowd
      - To break free
      - To found a ruling house
      - To win converts
      - To push out their borders
      - To map somewhere strange
      - To end an evil once and for all
      - To seek out the chosen one
      - To track down a killer with a telltale hand
      - To meet their soulmate
      - To take to the air
      - To carry out a command
      - To be ennobled
      - To win respect
      - To pull off a last job
      - To wriggle free of a duty
      - To set foot where nobody has
      - To nurse a loathing
      - To mend a long-standing hurt
      - To aid one of their kin
      - To be of use to people
      - To bury a disgrace
      - To stalk the deadliest quarry
      - To better the kingdom
      - To give in to pleasure
      - To slay a sworn enemy
      - To be left in peace
      - To never die
      - To be all that others hope
      - To find what went missing
      - To let go of sanity
      - To put a wrong right
      - To settle a wager
      - To turn a profit
      - To look on the bright side
      - To avoid ruining everything
      - To kick a vice
      - To rise above a handicap
      - To revel all night
      - To master a craft
      - To join in the intrigue
      - To uphold order
      - To be shown right
      - To show what they are made of
      - To vindicate somebody else
      - To rear a brood of dragons
      - To take back what was stolen
      - To remember what they forgot
      - To clear their house of shame
      - To give up work
      - To live as a hermit
      - To get back where they belong
      - To see someone dear again
      - To be promoted
      - To flee it all
      - To rescue a monster's victim
      - To obey a master
      - To put down roots
      - To treat others gently
      - To make the doubters sorry
      - To cause bloodshed
      - To make others miserable
      - To preach glad tidings
      - To make off with a treasure
      - To see tomorrow
      - To pass on what they know
      - To see the world
      - To bring a secret to light
      - To dig up history
      - To rouse something that has slept for ages
  - id: knacks
    name: Knacks
    entries:
      - A brilliant intellect
      - A grand scheme
      - A tome in an unknown script
      - A song that sticks in the head
      - A voice that carries
      - Good taste
      - A stronghold
      - Compassion
      - A secret way into town
      - A trail that nobody else knows
      - The key to somewhere that matters
      - Shelves full of books
      - A missing brother or sister, found again
      - A flying rug
      - Splendid whiskers
      - A timely sack of potatoes
      - An unknown metal
      - The only one of something
      - Passage to heaven, with no return
      - A flawless heist, all worked out
      - A mighty ring
      - A refuge
      - Something that nobody else knows
      - A conscience
      - Smooth talk
      - A full larder
      - A link with some creature
      - A wolf that obeys
      - Some being's real name
      - Skill with rope
      - Unusual parents
      - An arrow meant for you
      - Noticing little things
      - Inborn magic
      - A pure soul
      - Making bread and cakes
      - Sure footing
      - Notable ancestors
      - A straight face
      - Making ale
      - Freedom from doubt
      - Knowing everything about these parts
      - A gift in the kitchen
      - Friends in the underworld
      - A wildly inflated self-image
      - A god's favour
      - A restless imagination
      - Stamina
      - Produce from far away
      - Folk magic
      - Giving all for others
      - Secret lore
      - Being above the law
      - Flames do them no harm
      - Devising gadgets
      - A gentle way
      - Drafting statutes
      - Good fortune
      - Telling untruths
      - Sensing sorcery
      - Smithing
      - Dizzying allure
      - Heaps of cash
      - Brawn
      - Unknown patrons
      - High birth
      - Forgetting nothing
      - Never giving up
      - Devout faith
      - Venoms and toxins
      - A hold over the powerful
      - Irresistible might
      - Foretelling
      - Trapping vermin
      - Seldom falling ill
      - A little-known fighting style
      - Never getting lost
      - Mastery of one weapon
      - Refining ore
      - A stock of captive spirits
      - A great fate
      - Quickness
      - A cool head
      - Spinning yarns
      - Curious ink on their skin
      - Great beauty
      - Being watched by unearthly beings
      - Talking with birds
      - A mighty admirer
      - Light feet and fair winds
      - Many languages
      - A devoted sweetheart
      - Effortless style
      - Seeing things as nobody else does
      - Blind devotion
      - Being wholly forgettable
      - Second sight
      - A gleaming steel-wheeled ride
      - Carpentry
      - A way with the pen
  - id: places
    name: Places
    entries: [
      Adders Lookout, Avonia, Barkstone, Barleyvale, Barrowbridge, Bastion, Battlemoore, Blackpool, Blackport,
      Blackstone, Bleakwater, Boar's Head Lake, Boatsman's Strait, Boiling Water, Bone Plains, Brighthelm,
      Brighthill, Brindenburg, Broadford, Broom River, Bucksburg, Bull Hill, Bullriver Town, Callhampton,
      Cape Flattery, Cape Sand Island, Castle Daunting, Castlerock, Castonshire, Cat's Hollow, Church Hill,
      Cold Harbor, Copperwood, Cornerbrook, Cornwood, Covaner, Crosses, Crossguard, Crystal Falls, Curland,
      Dendale, Doegate, Dove River, Eastland, Endless Stream, Enfield, Ennet Bend, Falconhead,
      Fort Chesterfield, Fortfield, Fortress Andwynne, Freewoman Isles, Glassmoor, Goblinjaw, Golden Valley,
      Gordenfield, Graybark, Gull Bay, Hammerford, Harlow, Harrison's Hold, Hayfield, Highcourt, Hilt Island,
      Holly Hills, Ice Bay, Ire Cove, Ironcastle, Irongate, Isle of Chalk, Isle of Honey, Isle of Rocks,
      Ivory Downs, Kearny, Kettle Valley, Kingston, Land's End, Laurel Gulf, Lenrush, Lightning, Marshbridge,
      Marshvale, Mayhill, Meadow Lake, Meeting of the Waters, Meridian, Miller's Crossing, Mirrowsands,
      Mossel, Mount Malicious, Mudwater, Mullhaven, Newfort, Nook's Crossing, Nulty's Harbor, Oaks, Obersen,
      Orchid City, Oxbow Lake, Pigton, Pit, Ramfall, Redfield, Regret, Resthaven, Richguard Island, Riverton,
      Rockfort, Rockridge, Roughwater, Royal Mountain, Rum River, Rustleaf, Saltworks, Seawall, Settledown,
      Shambles, Silverthorne, Skull Mountain, Snowcalm, Snowy Hill, Southcross, Steepwood, Storm Sea,
      Strathdale, Strongtimbers, Sunshire, Sunstorm Reach, Tanner's Ford, Terminum, The Gray Fast,
      The Narrows, Thistledown, Threshold, Torsea, Tumblewater, Valley of Many Rivers, Vantage, Varlosh,
      Warrior Sea, Watershed, Watertown, Wexridge, White City, Wigtown, Winch Bank, Wolf River, Wooded Hill,
      Wry Mouth River, Wurtholm
    ]
  - id: traditions
    name: Steading traditions
    entries:
      - Buildings have names, and are thought to have feelings.
      - Strangers must take a brand before they are let in.
      - Good manners mean refusing whatever is offered, once.
      - Nobody goes outdoors unmasked.
      - Each household grows a flower for luck.
      - Families keep casts of their dead kin's faces.
      - Everyone has an iron shackle on one wrist.
      - The young belong to the community, not to a family.
      - What people dream is taken as prophecy.
      - Hair length shows rank.
      - People's life stories are inked on their skin.
      - Everybody has some outlandish animal as a companion.
      - All dress exactly alike.
      - Guests must put on a show after dark.
      - No word from elsewhere has arrived for years.
      - Everything goes to a vote, and everybody has a view.
      - Honour and obligation count above all.
      - The whole populace behaves as if it had something to hide.
      - Mob hangings are a fixture of the holidays.
      - Nobody may step off the twisting lanes.
  - id: problems
    name: Steading problems
    entries:
      - Greed and graft are everywhere.
      - Sickness and sorrow fill the streets.
      - People are arriving faster than it can cope.
      - Fewer live here every year.
      - Something out of place has settled here.
      - Unearthly things walk about disguised as people.
      - A cruel sect pulls strings here.
      - Merciless bandits prey on it.
      - Monsters of this world menace it.
      - Horrors from beyond menace it.
      - The old magic beneath it has just been stirred.
      - It is very old, and stands on its own wreckage.
      - It badly needs goods from a neighbour.
      - It is locked in a bloody feud with a neighbour.
      - Enemy country begins at its gates.
      - A catastrophe, of nature or of folly, is about to strike.
      - The dead will not lie quiet.
      - A curse has lately fallen on the locals.
      - Sorcerous forces toy with the locals.
      - Bad dreams torment everyone.
  - id: qualities
    name: Steading qualities
    entries:
      - One person holds all the power.
      - Priests govern.
      - The citizens govern themselves.
      - An aristocratic house owns it.
      - The faithful flock here from miles around.
      - Scholars flock here from miles around.
      - The locals speak a tongue found nowhere else.
      - It mints money of its own.
      - Its guards are the finest anywhere.
      - Its guards are the dregs.
      - Somebody of great sway lives here.
      - It holds a monopoly.
      - The slave trade is encouraged and sheltered.
      - All sorts of folk live side by side.
      - It is hard to reach, or cold to strangers.
      - No army nearby is bigger.
      - Its markets are famed for rare goods.
      - A whole country is governed from here.
      - The locals are rich and at ease.
      - The locals are destitute, and their homes are hovels.
