name: Shape Matter
summary: Moulds ordinary material into a crude new shape.
lists: [Earth]
mana: { text: None listed }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Touch, kind: touch }
area: { text: Cube (2m), shape: cube, side: 2 }
effects:
  - You reshape non-arcane material that is to hand and fits in a 2 m cube.
  - The result must be visible to the unaided eye, and bears obvious marks of shaping.
  - Only crude forms are possible, with no fine detail. Weapons come out at Shoddy quality.
keywords: [craft, sculpt, mould]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
