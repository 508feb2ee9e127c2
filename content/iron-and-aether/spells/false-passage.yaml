name: False Passage
summary: A false tunnel knocks out the next creature to touch it.
lists: [Illusion]
mana: { text: "5", cost: 5 }
time: { text: 6.5s, seconds: 6.5 }
range: { text: 10m, metres: 10 }
save:
  text: Willpower
  options: [willpower]
duration: { text: 8 hours, seconds: 28800 }
area: { text: Single Large or smaller Surface, shape: targets }
effects:
  - The image of a tunnel or passage appears on a surface. The next creature to touch it must save, and the image
    vanishes.
  - On a failed save, the creature is unconscious for 8 hours, and takes 3 seconds to wake. On a Partial Success, there
    is a 50% chance that it is unconscious for 4 hours, and takes 2 seconds to wake. No effect is listed for a success.
keywords: [trap, sleep, unconscious]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
