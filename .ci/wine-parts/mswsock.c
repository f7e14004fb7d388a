/*
 * Java copies between files by trying TransmitFile first, and goes on by other means if told that the target is no
 * socket. Wine's own gives another error, which fails the copy.
 */
#include <winsock2.h>

__declspec(dllexport) BOOL WINAPI TransmitFile() {
    SetLastError(WSAENOTSOCK);
    return FALSE;
}
