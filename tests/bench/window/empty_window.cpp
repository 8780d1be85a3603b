// What the first window's time is compared with.
#include <QApplication>
#include <QWidget>

int main(int argc, char **argv) {
    const QApplication application(argc, argv);
    QWidget window;
    window.resize(1060, 688);
    window.show();
    return QApplication::exec();
}
