name: Decant
summary: Draw a fever, a poison or a mood out of someone and cork it in a bottle.
school: chymancy
otherSchools: [animancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 3 }
difficulty: 5
speed: standard
range: touch
extent: One willing or helpless creature
duration: Until the bottle is opened
effect: Name one passing state of the target, such as drunkenness, venom, a fever, rage or sleep. It runs from their
  fingertips as a spoonful of liquor, and they are free of it. Whoever drinks it gets the state just as it was.
  Poured away or left open, it finds its way home by the next dawn. Wounds, age and curses will not pour.
twist: You draw off the wrong thing, such as their patience or their accent. The ailment stays.
safety: It pours into you. You have the state at full strength, and the target still has it too.
safetyAt:
  major: It lasts three times as long.
  dire: It becomes catching.
prepared:
  text: You can divide it into three weak doses, each lasting a Turn.
charmed:
  sympathy: a leech jar
  grimoire: true
rite:
  text: Draw off something lifelong, such as a grief, a craving or a talent.
  sympathy: a bottle that the target has emptied alone
  consent: the target
  toll: you must take the first sip
keywords: [cure, poison, disease, condition, potion, heal, bottle]
related:
  - agate/sweetwater
  - agate/assayers-tongue
  - agate/the-red-tincture
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
