name: The Red Tincture
summary: Brew the single mouthful that mends nearly anything.
school: chymancy
otherSchools: [biomancy, animancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 7 }
  - kind: story
    text: You have a still, and gold equal in weight to a hen's egg
difficulty: 12
speed: prolonged
range: touch
extent: One draught
duration: Until drunk, or one month
effect: The gold boils down to one mouthful, red and faintly warm. Whoever drinks it rolls the Healing Table, and is
  rid of every poison, disease and unwanted change of substance. Poured on lead, it gives back exactly the gold that
  you used. You can have only one draught in the world at a time, and anyone who smells it knows what it is.
pool: { kind: healing, dice: 15, hit: 3, explode: 5 }
twist: The tincture comes out white. It heals nothing, but the drinker grows no worse, whatever ails them, for a month.
safety: The still bursts and gilds you. Lose 12 HP, and one hand is solid gold for good.
prepared:
  text: The drinker also sheds one year of age.
  extraDice: 2
rite:
  text: A spring runs red for one night, and serves as a draught for everyone who drinks from it.
  sympathy: gold freely given by those who are sick
  consent: the spring
  toll: it will never work on you
  extent: One spring
  duration: One night
keywords: [heal, cure, potion, elixir, disease, poison, panacea]
related:
  - agate/decant
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
