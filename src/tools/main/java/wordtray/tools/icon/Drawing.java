package wordtray.tools.icon;

import static java.util.Objects.requireNonNull;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.imageio.ImageIO;

/** An SVG picture, which can be drawn at any size. */
record Drawing(SVGDocument document) {
    static Drawing read(InputStream svg) {
        return new Drawing(requireNonNull(new SVGLoader().load(svg, null, LoaderContext.createDefault())));
    }

    /** The margin is the share of the side that is left free at each edge. */
    byte[] png(int size, float margin) throws IOException {
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        float side = size * (1 - 2 * margin);
        document.render(null, graphics, new ViewBox(size * margin, size * margin, side, side));
        graphics.dispose();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }
}
