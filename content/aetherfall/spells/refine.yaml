name: Refine
summary: Purifies a substance, or splits it into its parts.
school: Transmutation
complexity: 2
time: 5
exhaustion: { weak: 3, standard: 6, strong: 9, spectacular: 14 }
tiers:
  weak:
    text: >-
      Working on a handful, you remove impurities, make water safe, or name the ingredients of a simple mixture.
  standard:
    text: >-
      Over several minutes, working on as much as a barrel, you draw metal out of ore or poison out of food, or
      analyse a potion.
  strong:
    text: >-
      You isolate trace elements or alchemical compounds, or clear toxins from the air of a room. You can also draw
      the essence from an enchanted item, which disables it for a time.
  spectacular:
    text: >-
      You make any substance wholly pure, or get rare elements from ordinary matter. You can also untangle mixed
      magical effects, or draw out the essence of an area.
misfire:
  text: >-
    The ingredients mix anew. Water gets dirtier, and potions or chemicals turn useless and volatile, with a hazard
    that the GM sets.
keywords: [purify, extract, alchemy, water, poison, ore, analyse]
related:
  - aetherfall/transmute
  - aetherfall/purge
basis: published
source:
  title: "Aetherfall: The Grimoire"
  edition: Playtest draft, April 2026
  url: https://github.com/voidnologo/aetherfall
licence: game-facts
