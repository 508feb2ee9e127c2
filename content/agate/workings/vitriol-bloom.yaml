name: Vitriol Bloom
summary: Plant a green crystal flower that bursts into acid a moment later.
school: chymancy
otherSchools: [biomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 2 }
difficulty: 3
speed: standard
range: near
extent: One creature or object
duration: Until the end of your next turn
effect: "A glassy bud sprouts on the target. At the end of your next turn it opens and weeps acid: roll the Damage
  Table. On 3 or more Hits it also ruins a shield or a piece of armour, or eats a head-sized hole in wood or stone.
  A creature can spend its Standard Action to snap the bud off harmlessly."
pool: { kind: damage, dice: 6, hit: 4, explode: 6 }
twist: The flower goes to seed. It does no harm now, but tiny buds dot the Zone, and cost 1 HP to anyone who runs
  through it this Turn.
safety: The bud opens in your palm. Lose 2 HP and whatever glove you wore.
safetyAt:
  moderate: Lose 2 more HP and whatever you held.
  major: It climbs your arm, for 5 more HP.
  dire: You flower all over, for 9 more HP and all your clothing.
prepared:
  text: You can hold the bud shut, and open it with a Free Action.
  duration: Up to one Period
charmed:
  sympathy: a crust of verdigris
  grimoire: true
keywords: [acid, corrode, armour, damage, attack, delay]
related:
  - agate/tallow-iron
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
