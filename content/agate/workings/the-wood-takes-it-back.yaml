name: The Wood Takes It Back
summary: Give a place three centuries of forest between dusk and dawn.
school: biomancy
otherSchools: [chronomancy, topomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 8 }
  - { kind: specialty, school: biomancy, rank: 3 }
  - kind: story
    text: You have planted an acorn inside the walls
difficulty: 14
speed: prolonged
range: very-far
extent: One fortress, town or battlefield
duration: Permanent
effect: Saplings split the paving by midnight, and by dawn oaks stand where the towers did. Walls, roads and engines
  are pulled apart slowly enough for anyone to walk clear, and no living creature is harmed. Poison and blight in
  the ground are cleansed. The forest is real, comes with its own deer and wolves, and regrows anything felled in
  its first year overnight.
twist: The forest grows around the buildings and spares every one. It is the people it dislikes, and no path now
  leads where they want.
safety: The acorn was you. You stand as an oak for a year and a day, aware of the seasons and little else.
rite:
  text: The wood wakes with a spirit of its own, and shelters those whom you commend to it.
  sympathy: an acorn from the last tree of the forest that once stood there
  consent: the land
  toll: you may never again cut or burn living wood
  sympathyBonus: true
keywords: [forest, siege, ruin, plant, nature, destroy, terrain]
related:
  - agate/hurry-the-seed
  - agate/hedge-of-spite
  - agate/bone-orchard
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
