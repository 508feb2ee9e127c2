name: Safehouse
summary: Opens a door to a private house in a pocket dimension.
lists: [Air]
mana: { text: "60", cost: 60 }
time: { text: 10 minutes, seconds: 600 }
range: { text: 3m, metres: 3 }
duration: { text: 24 hours, seconds: 86400 }
area: { text: Single Point, shape: targets }
effects:
  - "A door opens on your private pocket dimension: a large furnished house of your own design, with food and an ideal
    environment."
  - The door is no larger than Big, cannot be destroyed, and admits only what you knowingly permit.
  - While you are inside, no arcane means can find you. As a reaction, you can expel a creature and bar its return.
  - When the spell ends, the door vanishes. Objects stay inside, but every creature is ejected, you included.
  - Casting it in one spot daily for 15 days makes the door permanent. You can remove it by casting the spell there
    again with that intent.
  - An object can be made to grant access, as a level 3 enchantment of Space Aether.
keywords: [shelter, rest, mansion, pocket dimension]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
