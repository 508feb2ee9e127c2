name: Through the Fire and Flames
summary: You look into one fire and out of another, kilometres away.
lists: [Fire]
mana: { text: "5", cost: 5 }
time: { text: 3.5s, seconds: 3.5 }
range: { text: Km equal to your Aether proficiency, metres: 1000, perProficiency: true }
duration: { text: 1 minute, seconds: 60 }
concentration: true
area: { text: Single S/M/B Fire, shape: targets }
effects:
  - You gaze into one Small, Medium or Big fire.
  - You can perceive from any other fire of those sizes within range, as if you stood there.
  - Creatures by the far fire notice nothing, unless they cast this same spell on it.
keywords: [spy, scry, fire]
basis: published
source: { title: Iron & Aether, edition: 2023 edition }
licence: game-facts
