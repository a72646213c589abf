# CLEVR: rendered scenes whose graphs list every object. docs/domains.md explains each field.
name: clevr
noun: shape
packs: [common, clevr]
credit: CLEVR scenes are by Johnson et al. (2017), under CC BY 4.0.
conventions: >-
  Objects are cubes (blocks), spheres (balls) or cylinders; small or large; metal (shiny) or rubber (matte);
  and gray, red, blue, green, brown, purple, cyan or yellow. Left and right are the viewer's. "In front of" means
  nearer the camera and "behind" means farther from it, anywhere in the image, not only in a direct line.

attributes:
  size:
    values:
      small: {synonyms: [little], aliases: [tiny]}
      large: {synonyms: [big], aliases: [huge]}
  color:
    values:
      gray: {aliases: [grey, silver]}
      red: {}
      blue: {}
      green: {}
      brown: {}
      purple: {aliases: [violet]}
      cyan: {aliases: [teal, turquoise, light blue]}
      yellow: {}
  material:
    link: made of
    values:
      metal: {synonyms: [shiny, metallic], predicates: [made of metal, shiny, metallic]}
      rubber: {synonyms: [matte], predicates: [made of rubber, matte, made of rubber]}
  shape:
    values:
      cube: {synonyms: [block], aliases: [box]}
      sphere: {synonyms: [ball]}
      cylinder: {}

# Left and right must hold on the ground and in the pixels, since perspective can reverse them.
relations:
  left:
    words: [to the left of]
    aliases: [left of]
    possessive: [to * left]
    opposite: right
    spatial: true
    superlative: leftmost
    farthest: [farthest to the left, farthest left]
    axes: [{measure: x, sign: -1, margin: 0.3}, {measure: box_x, sign: -1, margin: 0.04}]
  right:
    words: [to the right of]
    aliases: [right of]
    possessive: [to * right]
    opposite: left
    spatial: true
    superlative: rightmost
    farthest: [farthest to the right, farthest right]
    axes: [{measure: x, sign: 1, margin: 0.3}, {measure: box_x, sign: 1, margin: 0.04}]
  front:
    words: [in front of]
    opposite: behind
    spatial: true
    superlative: frontmost
    farthest: [nearest the front, closest to the front]
    axes: [{measure: y, sign: -1, margin: 0.7}]
  behind:
    words: [behind]
    opposite: front
    spatial: true
    superlative: rearmost
    farthest: [farthest back, farthest to the back]
    axes: [{measure: y, sign: 1, margin: 0.7}]

# Just outside the square that CLEVR fills, so they are free in every scene.
spots:
  front-left: {position: [-3.2, -3.2, 0.35], box: [0.02, 0.68, 0.10, 0.15]}
  front-right: {position: [3.2, -3.2, 0.35], box: [0.88, 0.68, 0.10, 0.15]}
  back-left: {position: [-4.2, 4.2, 0.35], box: [0.15, 0.20, 0.06, 0.09]}
  back-right: {position: [4.2, 4.2, 0.35], box: [0.79, 0.20, 0.06, 0.09]}
