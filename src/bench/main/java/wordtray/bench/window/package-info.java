@NullMarked
package wordtray.bench.window;

import org.jspecify.annotations.NullMarked;
