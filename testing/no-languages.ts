/** Stands in for `virtual:languages`, which only the web build makes. Components are tested in English. */
export default {};
