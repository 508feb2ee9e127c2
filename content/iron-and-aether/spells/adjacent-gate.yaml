name: Adjacent Gate
summary: Opens a gate to a plane that neighbours your element.
lists: [Common]
mana: { text: "70", cost: 70 }
time: { text: 30s, seconds: 30 }
range: { text: 5m, metres: 5 }
duration: { text: 1 minute, seconds: 60 }
effects:
  - A gate opens from the plane you are on to a spot of your choice on a plane that neighbours your element.
  - The opening is flat and 1 to 3 m across, with any shape and facing. It has a front and a back, and can be seen
    through from both ends.
  - Creatures, gear and objects pass through it, but loose liquid and gas do not.
  - "Whether it opens on target depends on how well you know the destination: roll on the Portal familiarity table."
procedure: portal
keywords: [travel, plane, portal]
related:
  - iron-and-aether/portal
  - iron-and-aether/elemental-gate
  - iron-and-aether/interplanar-gate
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
