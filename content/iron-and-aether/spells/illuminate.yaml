name: Illuminate
summary: Makes a Tiny object give light.
lists: [Twilight, Radiance]
mana: { text: None listed }
range: { text: Touch, kind: touch }
duration: { text: 1 hour, seconds: 3600 }
area: { text: Single Tiny Object, shape: targets }
effects:
  - A Tiny object sheds 10 m of bright light and 5 m of dim light.
doubt: The Twilight list differs by domain, and only the Dark domain's has this spell.
keywords: [light, torch]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
