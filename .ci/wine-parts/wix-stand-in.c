/* Stands in for WiX's candle and light. It keeps its arguments and sources in the folder WIX_KEEP, and builds nothing. */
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
        if (name != NULL && strstr(name, ".wxs") != NULL) {
            CopyFileA(arguments[index], kept(name + 1), FALSE);
        }
    }
    return fclose(log);
}
