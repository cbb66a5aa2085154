// Of all that the compiler's ES2023 lets us use, the oldest browsers lack only these.
import "core-js/es/array/to-reversed";
import "core-js/es/array/to-sorted";
import "core-js/es/array/to-spliced";
import "core-js/es/array/with";
