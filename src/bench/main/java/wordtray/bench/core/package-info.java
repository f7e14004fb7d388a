@NullMarked
package wordtray.bench.core;

import org.jspecify.annotations.NullMarked;
