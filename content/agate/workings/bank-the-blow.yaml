name: Bank the Blow
summary: Catch the force of the next blow that hits you, and hand it to someone else.
school: archemancy
otherSchools: [chronomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 4
speed: bonus
range: touch
extent: Self
duration: Up to one Turn
slot: concentration
effect: "The next weapon blow or fall that would harm you deals 4 HP less, and the stolen force hums in your
  forearm. Before the Working ends, you can spend a Standard Action to let it out through a touch: a creature
  suffers the Damage Table, and a barred door bursts on 3 or more Hits. Force that you never spend leaks away as a
  long, low note."
pool: { kind: damage, dice: 6, hit: 4, explode: 6 }
twist: You catch the blow but cannot hold it. You are spared the 4 HP, and the next thing you touch, friend or
  teacup, takes them.
safety: The account opens in debt. The next blow that hits you today deals 3 HP more and knocks you flat.
safetyAt:
  major: The next two blows do so.
  dire: Every blow does so until dawn.
prepared:
  text: "A mage's ledger is roomier: the blow deals 6 HP less."
  bonus: 0
  extraDice: 1
keywords: [shield, ward, absorb, reflect, defence, counterattack, damage]
related:
  - agate/put-off-the-wound
  - agate/share-the-load
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
