# Super-CLEVR: the draft of `vdgen domain infer`, with words for its labels and with its five classes of vehicle.
name: super-clevr
noun: shape
packs: [common, clevr]
things: [vehicle, thing]
credit: Super-CLEVR scenes are by Li et al. (2023).
conventions: >-
  Vehicles are small or large, and metal (shiny) or rubber (matte). Left and right are the viewer's. "In front of" means
  nearer the camera and "behind" means farther from it, whichever way a vehicle faces.

attributes:
  size:
    values:
      small: {synonyms: [little]}
      large: {synonyms: [big]}
  texture:
    word: pattern
    values:
      plain: {aliases: [none]}
      checkered: {}
      dotted: {}
      # The two directions of stripe are hard to tell apart on a turned vehicle.
      striped: {aliases: [stripped, vstripped]}
  color:
    values: {gray: {}, red: {}, blue: {}, green: {}, brown: {}, purple: {}, cyan: {}, yellow: {}}
  material:
    link: made of
    values:
      metal: {synonyms: [shiny], predicates: [made of metal, shiny]}
      rubber: {synonyms: [matte], predicates: [made of rubber, matte]}
  shape:
    word: model
    values:
      car: {flags: [category]}
      SUV: {aliases: [suv], article: an, parents: [car]}
      station wagon: {aliases: [wagon], parents: [car]}
      minivan: {parents: [car]}
      sedan: {aliases: [addi], parents: [car]}
      pickup truck: {aliases: [truck], parents: [car]}
      bus: {flags: [category]}
      articulated bus: {aliases: [articulated], parents: [bus]}
      city bus: {aliases: [regular], parents: [bus]}
      double-decker bus: {aliases: [double], parents: [bus]}
      school bus: {aliases: [school], parents: [bus]}
      motorbike: {synonyms: [motorcycle], flags: [category]}
      chopper: {parents: [motorbike]}
      cruiser: {parents: [motorbike]}
      dirt bike: {aliases: [dirtbike], parents: [motorbike]}
      scooter: {parents: [motorbike]}
      airplane: {synonyms: [plane], flags: [category]}
      airliner: {parents: [airplane]}
      biplane: {parents: [airplane]}
      fighter jet: {aliases: [fighter], parents: [airplane]}
      private jet: {aliases: [jet], parents: [airplane]}
      bicycle: {flags: [category]}
      mountain bike: {aliases: [mountain], parents: [bicycle]}
      road bike: {aliases: [road], parents: [bicycle]}
      tandem bike: {aliases: [tandem], parents: [bicycle]}
      utility bike: {aliases: [utility], article: a, parents: [bicycle]}

relations:
  left:
    words: [to the left of, left of]
    opposite: right
    spatial: true
    superlative: leftmost
    farthest: [farthest to the left]
    axes: [{measure: x, sign: -1, margin: 0.3}, {measure: box_x, sign: -1, margin: 0.03}]
  right:
    words: [to the right of, right of]
    opposite: left
    spatial: true
    superlative: rightmost
    farthest: [farthest to the right]
    axes: [{measure: x, sign: 1, margin: 0.3}, {measure: box_x, sign: 1, margin: 0.03}]
  front:
    words: [in front of]
    opposite: behind
    spatial: true
    superlative: frontmost
    farthest: [nearest the camera]
    axes: [{measure: y, sign: -1, margin: 0.7}]
  behind:
    words: [behind]
    opposite: front
    spatial: true
    superlative: rearmost
    farthest: [farthest from the camera]
    axes: [{measure: y, sign: 1, margin: 0.7}]

spots:
  front-left: {position: [-3.6, -3.6, 0.2], box: [0.0, 0.7, 0.1, 0.12]}
  front-right: {position: [3.6, -3.6, 0.2], box: [0.9, 0.7, 0.1, 0.12]}
  back-left: {position: [-4.6, 4.6, 0.2], box: [0.1, 0.2, 0.07, 0.08]}
  back-right: {position: [4.6, 4.6, 0.2], box: [0.83, 0.2, 0.07, 0.08]}
