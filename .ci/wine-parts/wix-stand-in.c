/* Stands in for WiX's candle and light. It keeps its arguments and sources in WIX_KEEP, and makes an empty file. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static const char *kept(const char *name) {
    static char path[4096];
    snprintf(path, sizeof path, "%s\\%s", getenv("WIX_KEEP"), name);
    return path;
}

int main(int count, char **arguments) {
    FILE *log = fopen(kept("arguments.txt"), "ab");
    puts("A stand-in for the Windows Installer XML Toolset version 3.14.1.8722");
    for (int index = 1; index < count; index++) {
        const char *name = strrchr(arguments[index], '\\');
        fprintf(log, "%s\n", arguments[index]);
        if (strcmp(arguments[index - 1], "-out") == 0) {
            fclose(fopen(arguments[index], "w"));
        } else if (name != NULL && strstr(name, ".wx") != NULL) {
            CopyFileA(arguments[index], kept(name + 1), FALSE);
        }
    }
    return fclose(log);
}
