package wordtray.tools.packaging;

import java.util.Map;
import wordtray.lexicon.about.Credit;

/** The package's {@code copyright} file. Debian asks that its common licences be named and not copied. */
final class DebianCopyright {
    private static final Map<String, String> COMMON = Map.of(
            "licences/apache-2.0.txt",
            "See /usr/share/common-licenses/Apache-2.0.",
            "licences/lgpl-2.1.txt",
            "See /usr/share/common-licenses/LGPL-2.1.",
            "licences/lgpl-3.0.txt",
            "See /usr/share/common-licenses/LGPL-3.",
            "licences/gpl-3.0.txt",
            "See /usr/share/common-licenses/GPL-3.",
            "licences/mpl-1.1.txt",
            "See /usr/share/common-licenses/MPL-1.1.",
            "licences/mpl-2.0.txt",
            "See /usr/share/common-licenses/MPL-2.0.",
            "licences/gpl-2.0-classpath.txt",
            "See /usr/share/common-licenses/GPL-2. The exception is in\n"
                    + "/usr/lib/wordtray/lib/runtime/legal/java.base/LICENSE.");

    private DebianCopyright() {}

    static String text(String ownLicence) {
        StringBuilder text = new StringBuilder(ownLicence);
        for (Credit credit : Credit.all()) {
            text.append("\n\n== ")
                    .append(credit.name())
                    .append(": ")
                    .append(credit.licence())
                    .append(" ==\n\n")
                    .append(credit.notice());
            credit.files()
                    .forEach(file -> text.append("\n\n")
                            .append(COMMON.getOrDefault(file, Credit.read(file)).strip()));
        }
        return text.append('\n').toString();
    }
}
