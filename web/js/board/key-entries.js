// Entries of the key for the signs that the general boards draw. Each is a term and its text.

export const COUNTERS = [
  "Counters",
  "A cross is infantry, a slash cavalry, a dot artillery and a star a general. The pips are the figures left.",
];

export const FACING = [
  "Facing",
  "The bow around a counter is its front. Hours go by the map, with 12 toward row 1, so they are upside down for the side that starts there.",
];

export const PENNANTS = [
  "Pennants",
  "A hex with a pennant and a gold border is an objective. A tag on it gives its points and the initial of who holds it.",
];

export const TAGS = [
  "Tags",
  "A tag such as 4 U marks an objective, with its points and the initial of who holds it.",
];
