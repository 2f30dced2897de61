// Asks libsandtable for the odds of an attack:
//   cc odds.c $(pkg-config --cflags --libs sandtable) && ./a.out
#include <sandtable.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    const char *request =
        "{\"op\": \"odds\", \"scenario\": \"the-open-flank\", \"action\": \"battle maine georgia\"}";
    Sandtable *session = sandtable_open(NULL);
    if (!session)
        return 1;
    printf("Sandtable %s says:\n%s\n", sandtable_version(),
           sandtable_request(session, request, strlen(request)));
    sandtable_close(session);
    return 0;
}
