// jlink takes only real modules, and OpenPDF has no descriptor. This one has what printing uses.
module com.github.librepdf.openpdf {
    requires java.desktop;
    requires java.logging;

    exports org.openpdf.text;
    exports org.openpdf.text.pdf;
}
