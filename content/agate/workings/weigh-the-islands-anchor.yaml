name: Weigh the Island's Anchor
summary: Loose an island from the seabed and sail it.
school: topomancy
otherSchools: [archemancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 8 }
  - kind: story
    text: You stand on the island's highest point
difficulty: 14
speed: prolonged
range: very-far
extent: One island, up to a morning's walk around
duration: Until the next dawn
effect: The island floats free, with its wells, cellars and harbour intact, and moves as you lean, at the pace of a
  merchant ship. It needs deep water and a Period to turn or stop. Its wake swamps small boats. At dawn it takes
  root wherever it is, and every chart that shows it is wrong.
twist: The island comes loose but will not be steered. It makes for the place where it lay when the world was young.
safety: You take the island's place as the fixed thing. For a month nothing can shift your feet from the spot, and
  each tide drags 2 HP out of you.
prepared:
  text: The island carries a bank of fog, and leaves no wake.
rite:
  text: The island wanders wherever its people vote to go.
  sympathy: a stone from its root, fetched by a diver
  consent: the island
  toll: you may never again sleep on other land
  duration: A year and a day
keywords: [island, travel, move, sea, ship, evacuate]
related:
  - agate/false-coast
  - agate/wake-the-figurehead
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
