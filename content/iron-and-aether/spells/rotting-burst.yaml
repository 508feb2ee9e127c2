name: Rotting Burst
summary: Deals rot damage in a sphere, and sickens the creatures there.
lists: [Decay, Death]
mana: { text: "2", cost: 2 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: 30m, metres: 30 }
damage:
  text: Rot
  types: [rot]
save:
  text: Fort./Ref.
  options: [fortitude, reflex]
area: { text: Sphere (5m), shape: sphere, diameter: 5 }
effects:
  - Whatever is in the sphere takes rot damage (1d6 per point of Arcane Power, plus your spellcasting ability).
  - On a failed save, a creature is sickened through its next two turns. On a Partial Success, it is sickened through
    its next turn.
doubt: The Decay list differs by domain, and only the Dark domain's has this spell.
keywords: [sicken, decay]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
